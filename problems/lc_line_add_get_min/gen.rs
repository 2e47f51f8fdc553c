fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries, size) =
        (rng.sized(1..=15), rng.sized(1..=40), rng.pick(&[4_i64, 1_000_000_000]));
    let line =
        |rng: &mut rng::Rng| (rng.range(-size..=size), rng.range(-size * size..=size * size));
    out.line((n, queries));
    out.lines((0..n).map(|_| line(&mut rng)));
    for _ in 0..queries {
        if rng.chance(0.5) {
            out.line((0, line(&mut rng)));
        } else {
            out.line((1, rng.range(-size..=size)));
        }
    }
}
