fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=14);
    println!("{n}\n{}\n{}", rng.string(n, "0123456789"), rng.string(n, "AT"));
}
