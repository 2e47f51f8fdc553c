fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let queries = rng.sized(1..=20);
    out.line(queries);
    out.lines((0..queries).map(|_| (0..3).map(|_| rng.sized(1..=1_000_000_u64)).product::<u64>()));
}
