fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, most) = (rng.sized(1..=25), rng.pick(&[2, 1_000_000_000]));
    out.line(n);
    out.lines(rng.tree(n).into_iter().map(|edge| (edge, rng.range(1..=most))));
}
