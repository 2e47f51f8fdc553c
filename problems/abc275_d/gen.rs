fn main() {
    let mut rng = rng::Rng::from_args();
    let digits = rng.sized(1..=8);
    println!("{}", rng.range(0..10_u64.pow(digits)));
}
