fn main() {
    let mut rng = rng::Rng::from_args();
    // The second player can win only with an even number of edges.
    let n = 2 * rng.sized(1..=5) + usize::from(rng.chance(0.8));
    println!("{n}");
    for (u, v) in rng.tree(n) {
        println!("{} {}", u + 1, v + 1);
    }
}
