fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries, most) = (rng.sized(1..=40), rng.sized(1..=40), rng.pick(&[5, 1_000_000_000]));
    out.line((n, queries));
    out.words(rng.vec(n, -most..=most));
    for _ in 0..queries {
        let start = rng.range(0..n);
        let end = rng.range(start..n) + 1;
        let amount = Vec::from_iter(rng.chance(0.5).then(|| rng.range(-most..=most)));
        out.words([1 - amount.len() as i32, start as i32, end as i32].into_iter().chain(amount));
    }
}
