fn main() {
    println!("{}", rng::Rng::from_args().sized(1..=100_000));
}
