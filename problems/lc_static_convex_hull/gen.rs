fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let cases = rng.sized(1..=4);
    out.line(cases);
    for _ in 0..cases {
        let (n, size) = (rng.sized(0..=20), rng.pick(&[1, 3, 1_000_000_000]));
        out.line(n);
        out.lines((0..n).map(|_| rng.vec(2, -size..=size)));
    }
}
