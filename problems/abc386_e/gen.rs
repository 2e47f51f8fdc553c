fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, bits) = (rng.sized(1..=14), rng.pick(&[3, 60]));
    out.line((n, rng.range(1..=n)));
    out.words(rng.vec(n, 0..1_u64 << bits));
}
