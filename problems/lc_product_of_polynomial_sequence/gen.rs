const MODULUS: u32 = 998_244_353;

fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(0..=100);
    let greatest_degree = rng.pick(&[1, 4, 60]);
    let mut out = fastio::Output::stdout();
    out.line(n);
    for _ in 0..n {
        let degree = rng.range(0..=greatest_degree);
        let mut terms = rng.vec(degree, 0..MODULUS);
        terms.push(rng.range(1..MODULUS));
        out.line((degree, terms));
    }
}
