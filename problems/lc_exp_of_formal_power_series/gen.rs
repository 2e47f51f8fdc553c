fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let n = rng.sized(1..=600);
    out.line(n);
    out.line((0, rng.vec(n - 1, 0..998_244_353)));
}
