fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, largest) = (rng.sized(1..=14), rng.range(1..=8));
    let mut out = fastio::Output::stdout();
    out.line((n, rng.sized(1..=2 * largest)));
    out.words(rng.vec(n, 1..=largest));
}
