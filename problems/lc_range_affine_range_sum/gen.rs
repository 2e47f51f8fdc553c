fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries) = (rng.sized(1..=40), rng.sized(1..=40));
    out.line((n, queries));
    out.words(rng.vec(n, 0..998_244_353));
    for _ in 0..queries {
        let start = rng.range(0..n);
        let end = rng.range(start..n) + 1;
        if rng.chance(0.5) {
            out.line((0, start, end, rng.vec(2, 1..998_244_353)));
        } else {
            out.line((1, start, end));
        }
    }
}
