fn main() {
    let mut rng = rng::Rng::from_args();
    let mut out = fastio::Output::stdout();
    let t: usize = rng.sized(1..=8);
    out.line(t);
    for _ in 0..t {
        let n = rng.sized(1..=4);
        let factor: u32 = rng.pick(&[1, 1, 2]);
        out.line(n);
        out.words(rng.vec(n, 1..=8 / factor).into_iter().map(|heap| heap * factor));
    }
}
