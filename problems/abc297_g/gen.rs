fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=3);
    let l: u32 = rng.sized(1..=5);
    let r = l + rng.range(0..=6);
    let mut out = fastio::Output::stdout();
    out.line((n, l, r));
    out.words(rng.vec(n, 1..=25));
}
