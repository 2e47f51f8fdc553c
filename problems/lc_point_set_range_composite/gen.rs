fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (n, queries) = (rng.sized(1..=40), rng.sized(1..=40));
    out.line((n, queries));
    out.lines((0..n).map(|_| rng.vec(2, 1..998_244_353)));
    for _ in 0..queries {
        let start = rng.range(0..n);
        let end = rng.range(start..n) + 1;
        let [a, b] = [(); 2].map(|()| rng.range(1..998_244_353));
        out.line(rng.pick(&[(0, start, a, b), (1, start, end, b)]));
    }
}
