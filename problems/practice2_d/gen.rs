fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (height, width) = (rng.sized(1..=4), rng.sized(1..=4));
    out.line((height, width));
    out.lines((0..height).map(|_| rng.string(width, "...#")));
}
