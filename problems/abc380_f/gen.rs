fn main() {
    let mut rng = rng::Rng::from_args();
    let (sizes, largest) = ([3, 3, 2].map(|most| rng.sized(1..=most)), rng.range(1..=8));
    let mut out = fastio::Output::stdout();
    out.line(sizes);
    out.lines(sizes.map(|size| rng.vec::<u32>(size, 1..=largest)));
}
