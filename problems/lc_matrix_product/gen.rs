fn main() {
    let (mut rng, mut out) = (rng::Rng::from_args(), fastio::Output::stdout());
    let ([n, m, k], least) = ([(); 3].map(|()| rng.sized(1..=50)), rng.pick(&[0, 998_244_350]));
    out.line((n, m, k));
    out.lines((0..n + m).map(|row| rng.vec(if row < n { m } else { k }, least..998_244_353)));
}
