fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, largest) = (rng.sized(1..=10), rng.range(2..=7));
    println!("{n}");
    for _ in 0..n {
        println!("{} {}", rng.range(1..=largest), rng.range(1..=largest));
    }
}
