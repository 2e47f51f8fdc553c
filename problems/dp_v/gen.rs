fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=14);
    let limit = rng.pick(&[12, 1000, 1_000_000_000]);
    println!("{n} {}", rng.range(2..=limit));
    for (u, v) in rng.tree(n) {
        println!("{} {}", u + 1, v + 1);
    }
}
