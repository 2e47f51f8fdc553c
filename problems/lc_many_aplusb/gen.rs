fn main() {
    let mut rng = rng::Rng::from_args();
    let count = rng.sized(1..=5000);
    println!("{count}");
    let mut number = || {
        let most = 10_u64.pow(rng.range(0..=18));
        rng.range(0..=most)
    };
    for _ in 0..count {
        println!("{} {}", number(), number());
    }
}
