fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let n = rng.sized(1..=25);
    let m = rng.range(1..=3 * n / 2);
    out.line((n, m));
    out.lines((0..m).map(|_| rng.vec(2, 0..n)));
}
