use fastio::Output;

fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), Output::stdout());
    let n = rng.sized(1..=40);
    let colours = rng.range(1..=n);
    out.line(n);
    out.line(rng.vec(n, 1..=colours));
    out.lines(rng.tree(n).into_iter().map(|(u, v)| (u + 1, v + 1)));
}
