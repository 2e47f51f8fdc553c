const MODULUS: u32 = 998_244_353;

fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, m) = (rng.sized(1..=1500), rng.sized(1..=1500));
    let terms = rng.pick(&[0..2, 0..MODULUS, MODULUS - 2..MODULUS]);
    let mut out = fastio::Output::stdout();
    out.line((n, m));
    out.line(rng.vec(n, terms.clone()));
    out.line(rng.vec(m, terms));
}
