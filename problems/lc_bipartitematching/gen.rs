fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (left, right) = (rng.sized(1..=7), rng.sized(1..=7));
    let m = rng.range(1..=(left * right).min(16));
    out.line((left, right, m));
    out.lines(
        rng.distinct(m, 0..left * right).into_iter().map(|pair| (pair / right, pair % right)),
    );
}
