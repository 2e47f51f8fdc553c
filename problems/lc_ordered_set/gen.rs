fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries) = (rng.sized(0..=30), rng.sized(1..=200));
    let mut members = rng.distinct(n, 0..=2 * n + 5);
    members.sort_unstable();
    out.line((n, queries));
    out.words(members);
    out.lines((0..queries).map(|_| (rng.range(0..6), rng.range(1..=2 * n + 5))));
}
