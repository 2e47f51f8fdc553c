fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(2..=17);
    println!("{n}");
    for (u, v) in rng.tree(n) {
        println!("{} {}", u + 1, v + 1);
    }
}
