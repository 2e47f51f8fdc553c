fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, m, end) = (rng.sized(1..=7), rng.sized(1..=7), rng.pick(&[2, 998_244_353]));
    out.line((n, m));
    out.lines((0..n).map(|_| rng.vec(m, 0..end)));
    out.words(rng.vec(n, 0..end));
}
