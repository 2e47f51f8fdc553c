use fastio::Output;

fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), Output::stdout());
    let (n, m) = (rng.sized(2..=30), rng.sized(1..=30));
    let (first, colours) = (rng.pick(&[1, 99_990]), rng.range(1..=11));
    out.line((n, m));
    out.line(rng.vec(n, first..first + colours));
    out.lines(rng.tree(n).into_iter().map(|(u, v)| (u + 1, v + 1)));
    for _ in 0..m {
        let most = rng.pick(&[1, 2, 4, n, 100_000]);
        out.line((rng.range(1..=n), rng.range(1..=most)));
    }
}
