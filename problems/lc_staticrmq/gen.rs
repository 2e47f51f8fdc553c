fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries) = (rng.sized(1..=300), rng.sized(1..=40));
    out.line((n, queries));
    out.words(rng.vec(n, 0..=1_000_000_000));
    for _ in 0..queries {
        let start = rng.range(0..n);
        let end = rng.range(start..n) + 1;
        out.line((start, end));
    }
}
