fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (k, end) = (rng.sized(1..=7), rng.pick(&[8, 1 << 16]));
    out.line((rng.sized(1..=40), k));
    out.words(rng.distinct(k, 1..end));
}
