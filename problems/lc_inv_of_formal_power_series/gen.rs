fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let n = rng.sized(1..=600);
    out.line(n);
    out.words(rng.vec(n, 1..998_244_353));
}
