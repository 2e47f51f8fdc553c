use fastio::Output;

fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), Output::stdout());
    let (n, q) = (rng.sized(2..=20), rng.sized(1..=60));
    let classes = rng.range(1..=n);
    out.line((n, q));
    out.line(rng.vec(n, 1..=classes));
    for _ in 0..q {
        if rng.chance(0.5) {
            out.line((1, rng.distinct(2, 1..=n)));
        } else {
            out.line((2, rng.range(1..=n), rng.range(1..=classes)));
        }
    }
}
