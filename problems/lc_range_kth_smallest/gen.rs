fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries, most) = (rng.sized(1..=100), rng.sized(1..=40), rng.pick(&[3, 1_000_000_000]));
    out.line((n, queries));
    out.words(rng.vec(n, 0..=most));
    for _ in 0..queries {
        let start = rng.range(0..n);
        let end = rng.range(start..n) + 1;
        out.line((start, end, rng.range(0..end - start)));
    }
}
