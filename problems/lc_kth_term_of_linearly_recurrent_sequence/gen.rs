fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (d, end) = (rng.sized(1..=40), rng.pick(&[2, 998_244_353]));
    out.line((d, rng.sized(0..=1_000_000_000_000_000_000_u64)));
    out.lines([(); 2].map(|()| rng.vec(d, 0..end)));
}
