fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, most) = (rng.sized(1..=20), rng.pick(&[3, 1_000_000_000]));
    let mut edges = rng.tree(n);
    edges.extend((0..rng.range(0..2 * n)).map(|_| (rng.range(0..n), rng.range(0..n))));
    out.line((n, edges.len()));
    out.lines(edges.into_iter().map(|edge| (edge, rng.range(0..=most))));
}
