fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let n = rng.sized(2..=20);
    let mut edges = rng.tree(n);
    edges.extend((0..rng.range(0..n)).map(|_| (rng.range(0..n), rng.range(0..n))));
    out.line((n, edges.len(), rng.pick(&[1, 2, 1_000_000_000])));
    out.edges(&edges);
}
