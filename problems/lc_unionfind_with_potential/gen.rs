fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries) = (rng.sized(1..=15), rng.sized(1..=60));
    out.line((n, queries));
    for _ in 0..queries {
        if rng.chance(0.5) {
            out.line((0, rng.vec(2, 0..n), rng.pick(&[0, 1, 998_244_352])));
        } else {
            out.line((1, rng.vec(2, 0..n)));
        }
    }
}
