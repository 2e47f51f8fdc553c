fn main() {
    let mut rng = rng::Rng::from_args();
    let n: u32 = rng.sized(1..=12);
    println!("{n} {}", rng.range(0..=8));
    for _ in 0..n {
        let x = rng.range(0..5 * n);
        println!("{x} {}", rng.range(x + 1..=5 * n));
    }
}
