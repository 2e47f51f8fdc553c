fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, most) = (rng.sized(2..=20), rng.pick(&[2, 1_000_000_000]));
    let m = rng.range(1..=n * (n - 1).min(3));
    out.line((n, m, rng.distinct(2, 0..n)));
    out.lines(rng.directed_graph(n, m).into_iter().map(|edge| (edge, rng.range(0..=most))));
}
