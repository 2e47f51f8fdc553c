fn main() {
    let mut rng = rng::Rng::from_args();
    let len = rng.sized(3..=11);
    println!("{}", rng.string(len, "ABC??"));
}
