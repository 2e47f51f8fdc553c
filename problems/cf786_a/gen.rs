fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(2..=20);
    let mut out = fastio::Output::stdout();
    out.line(n);
    for _ in 0..2 {
        let most = rng.pick(&[1, 2, 3, n]).min(n - 1);
        let len = rng.range(1..=most);
        out.line((len, rng.distinct(len, 1..n)));
    }
}
