fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, bits) = (rng.sized(2..=12), rng.pick(&[2, 8, 60]));
    out.line(n);
    out.words(rng.vec(n, 0..1_u64 << bits));
}
