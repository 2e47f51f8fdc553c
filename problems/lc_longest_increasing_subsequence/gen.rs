fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, most) = (rng.sized(1..=40), rng.pick(&[5, 1_000_000_000]));
    out.line(n);
    out.words(rng.vec(n, 0..=most));
}
