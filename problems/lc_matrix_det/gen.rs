fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, end) = (rng.sized(1..=6), rng.pick(&[2, 998_244_353]));
    out.line(n);
    out.lines((0..n).map(|_| rng.vec(n, 0..end)));
}
