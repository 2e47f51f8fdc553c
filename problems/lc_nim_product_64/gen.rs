fn main() {
    let mut rng = rng::Rng::from_args();
    let cases = rng.sized(1..=30);
    println!("{cases}");
    for _ in 0..cases {
        let mut number = || if rng.chance(0.5) { rng.bits() } else { rng.sized(0..=u64::MAX) };
        println!("{} {}", number(), number());
    }
}
