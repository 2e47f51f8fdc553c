fn main() {
    let mut rng = rng::Rng::from_args();
    let (len, letters) = (rng.sized(1..=100), rng.pick(&["aaaab", "ab", "abcxyz"]));
    println!("{}", rng.string(len, letters));
}
