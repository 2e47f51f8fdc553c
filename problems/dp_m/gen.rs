fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, candies) = (rng.sized(1..=20), rng.sized(0..=60_usize));
    let most = candies / rng.pick(&[1, 1, 4]);
    println!("{n} {candies}");
    fastio::Output::stdout().words(rng.vec(n, 0..=most));
}
