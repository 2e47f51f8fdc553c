fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, scale) = (rng.sized(1..=8), rng.pick(&[1, 100_000_000]));
    out.line((n, rng.sized(1..=100_000_u64) * scale));
    out.words(rng.vec(n, scale..=20 * scale));
}
