fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let cases = rng.sized(1..=20);
    out.line(cases);
    for _ in 0..cases {
        let m = rng.sized(1..=1_000_000_000);
        out.line((rng.sized(1..=10_000), m, rng.vec(2, 0..m)));
    }
}
