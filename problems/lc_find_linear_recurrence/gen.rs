fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, end) = (rng.sized(0..=20), rng.pick(&[2, 998_244_353]));
    out.line(n);
    out.words(rng.vec(n, 0..end));
}
