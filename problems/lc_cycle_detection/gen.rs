fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let n = rng.sized(2..=15);
    let m = rng.range(1..=3 * n / 2);
    out.line((n, m));
    out.lines((0..m).map(|_| rng.distinct(2, 0..n)));
}
