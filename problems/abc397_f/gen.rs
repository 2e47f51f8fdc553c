fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let n = rng.sized(3..=25);
    let kinds = rng.range(1..=n);
    out.line(n);
    out.indices(rng.vec(n, 0..kinds));
}
