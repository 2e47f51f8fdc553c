fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries) = (rng.sized(1..=40), rng.sized(1..=40));
    out.line((n, queries));
    out.words(rng.vec(n, 0..=1_000_000_000));
    out.lines(rng.tree(n));
    for _ in 0..queries {
        let (kind, end) = rng.pick(&[(0, 1_000_000_000), (1, n)]);
        out.line((kind, rng.range(0..n), rng.range(0..end)));
    }
}
