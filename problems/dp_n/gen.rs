fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(2..=9);
    let largest = rng.pick(&[3, 30, 1_000_000_000]);
    let mut out = fastio::Output::stdout();
    out.line(n);
    out.words(rng.vec(n, 1..=largest));
}
