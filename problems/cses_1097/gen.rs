fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, largest) = (rng.sized(1..=14), rng.pick(&[3, 20, 1_000_000_000]));
    println!("{n}");
    fastio::Output::stdout().words(rng.vec::<i64>(n, -largest..=largest));
}
