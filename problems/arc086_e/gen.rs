use fastio::Output;

fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), Output::stdout());
    let (n, shape) = (rng.sized(1..=12), rng.shape());
    out.line(n);
    out.line(rng.parents(n + 1, shape));
}
