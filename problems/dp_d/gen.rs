fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, capacity) = (rng.sized(1..=14), rng.sized(1..=60));
    let (heaviest, dearest) = (rng.range(1..=capacity), rng.pick(&[5, 1_000_000_000]));
    println!("{n} {capacity}");
    for _ in 0..n {
        println!("{} {}", rng.range(1..=heaviest), rng.range(1..=dearest));
    }
}
