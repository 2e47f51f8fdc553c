fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, largest) = (rng.sized(1..=4), rng.pick(&[4, 12, 40]));
    let mut out = fastio::Output::stdout();
    out.line(n);
    out.line(rng.vec::<u32>(n, 2..=largest));
}
