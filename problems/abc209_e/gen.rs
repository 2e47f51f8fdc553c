fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=20);
    let alphabet = rng.pick(&["aA", "zZ", "abZ"]);
    println!("{n}");
    for _ in 0..n {
        let len = rng.range(3..=8);
        println!("{}", rng.string(len, alphabet));
    }
}
