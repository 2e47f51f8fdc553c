fn main() {
    let mut rng = rng::Rng::from_args();
    let digits = rng.sized(1..=5);
    println!("{}\n{}", rng.range(1..=10_u32.pow(digits)), rng.sized(1..=30));
}
