fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, most) = (rng.sized(1..=30), rng.pick(&[12, 100, 5000]));
    out.line((n, rng.sized(1..=n)));
    out.words(rng.vec(n, 1..=most));
}
