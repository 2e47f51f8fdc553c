fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries, shape) = (rng.sized(2..=100), rng.sized(1..=40), rng.shape());
    out.line((n, queries));
    out.words(rng.parents(n, shape));
    for _ in 0..queries {
        let v = rng.range(1..n);
        out.line((rng.range(0..v), v));
    }
}
