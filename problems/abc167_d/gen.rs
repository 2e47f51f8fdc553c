fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, most) = (rng.sized(2..=30), rng.pick(&[10, 1_000_000_000_000_000_000_u64]));
    out.line((n, rng.range(1..=most)));
    out.indices(rng.vec(n, 0..n));
}
