fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (queries, end) = (rng.sized(1..=80), rng.pick(&[16, 1 << 30]));
    let pool = rng.distinct(12, 0..end);
    out.line(queries + 1);
    // This member is never removed, so the set is never empty.
    out.line((0, pool[0]));
    out.lines((0..queries).map(|_| (rng.range(0..3), rng.pick(&pool[1..]))));
}
