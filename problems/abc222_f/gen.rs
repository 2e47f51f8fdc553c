fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(2..=20);
    let [toll, fee] = [(); 2].map(|()| rng.pick(&[3, 100, 1_000_000_000]));
    println!("{n}");
    for (u, v) in rng.tree(n) {
        println!("{} {} {}", u + 1, v + 1, rng.range(1..=toll));
    }
    fastio::Output::stdout().words(rng.vec(n, 1..=fee));
}
