fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let n = rng.sized(1..=600_000);
    let step = rng.sized(1..=n);
    out.line((n, step, rng.range(0..step)));
}
