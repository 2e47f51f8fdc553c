fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=13);
    let (shape, values) = (rng.shape(), rng.range(1..=n));
    println!("{n}\n-1 {}", rng.range(1..=values));
    for parent in rng.parents(n, shape) {
        println!("{} {}", parent + 1, rng.range(1..=values));
    }
}
