fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=6);
    let factor: u32 = rng.pick(&[1, 1, 2]);
    let mut out = fastio::Output::stdout();
    out.line(n);
    out.words(rng.vec(n, 1..=6 / factor).into_iter().map(|heap| heap * factor));
}
