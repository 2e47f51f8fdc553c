fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=16);
    println!("{n}");
    for (u, v) in rng.tree(n) {
        println!("{} {}", u.min(v) + 1, u.max(v) + 1);
    }
}
