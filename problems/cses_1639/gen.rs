fn main() {
    let mut rng = rng::Rng::from_args();
    let alphabet = rng.pick(&["AB", "ACGT", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
    for _ in 0..2 {
        let len = rng.sized(1..=300);
        println!("{}", rng.string(len, alphabet));
    }
}
