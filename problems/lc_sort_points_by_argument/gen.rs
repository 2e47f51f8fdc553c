fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, size) = (rng.sized(1..=30), rng.pick(&[2, 1_000_000_000]));
    out.line(n);
    out.lines((0..n).map(|_| rng.vec(2, -size..=size)));
}
