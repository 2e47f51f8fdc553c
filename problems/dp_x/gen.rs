fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=8);
    let (heaviest, dearest) = (rng.range(1..=10), rng.pick(&[5, 1_000_000_000]));
    println!("{n}");
    for _ in 0..n {
        println!("{} {} {}", rng.range(1..=heaviest), rng.range(1..=15), rng.range(1..=dearest));
    }
}
