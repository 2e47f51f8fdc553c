use fastio::Output;

fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), Output::stdout());
    let (n, q) = (rng.sized(2..=20), rng.sized(1..=40));
    out.line((n, q));
    out.line(rng.vec(n, 1..=n));
    out.lines((0..q).map(|_| rng.distinct(2, 1..=n)));
}
