fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let queries = rng.sized(1..=100);
    out.line(queries);
    out.lines((0..queries).map(|_| rng.sized(1..=100_000_000_000_u64)));
}
