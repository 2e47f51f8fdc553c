fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries) = (rng.sized(2..=40), rng.sized(1..=40));
    out.line((n, queries));
    out.lines(rng.tree(n));
    out.lines((0..queries).map(|_| (rng.vec(2, 0..n), rng.range(0..n.min(8)))));
}
