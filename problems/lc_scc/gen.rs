fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(1..=30);
    let m = rng.range(1..=2 * n);
    println!("{n} {m}");
    for _ in 0..m {
        println!("{} {}", rng.range(0..n), rng.range(0..n));
    }
}
