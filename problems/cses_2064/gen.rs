fn main() {
    let mut rng = rng::Rng::from_args();
    println!("{}", rng.sized(1..=400));
}
