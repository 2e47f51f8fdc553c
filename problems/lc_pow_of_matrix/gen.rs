fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let n = rng.sized(1..=8);
    out.line((n, rng.sized(0..=300)));
    out.lines((0..n).map(|_| rng.vec(n, 0..998_244_353)));
}
