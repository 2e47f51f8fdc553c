fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let bits = rng.sized(0..=7);
    out.line(bits);
    out.lines([(); 2].map(|()| rng.vec(1 << bits, 0..998_244_353)));
}
