fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (queries, mut len) = (rng.sized(1..=80), 0);
    out.line(queries);
    for _ in 0..queries {
        let (kind, count) = rng.pick(&[(0, 2), (0, 2), (2, 1), (1, 0)][..3 + len.min(1)]);
        len = [len + 1, len.saturating_sub(1), len][kind];
        out.words([kind].into_iter().chain(rng.vec(count, 1..998_244_353)));
    }
}
