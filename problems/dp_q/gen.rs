fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, largest) = (rng.sized(1..=35), rng.pick(&[1, 20, 1_000_000_000]));
    let mut out = fastio::Output::stdout();
    out.line(n);
    out.indices(rng.permutation(n));
    out.words(rng.vec::<u64>(n, 1..=largest));
}
