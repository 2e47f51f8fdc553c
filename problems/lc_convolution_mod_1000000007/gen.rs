fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let (lens, least) = ([(); 2].map(|()| rng.sized(1..=400)), rng.pick(&[0, 1_000_000_000]));
    out.line(lens);
    out.lines(lens.map(|len| rng.vec(len, least..1_000_000_007)));
}
