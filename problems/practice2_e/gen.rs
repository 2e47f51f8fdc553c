fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, most) = (rng.sized(1..=4), rng.pick(&[3, 1_000_000_000]));
    out.line((n, rng.range(1..=n)));
    out.lines((0..n).map(|_| rng.vec(n, 0..=most)));
}
