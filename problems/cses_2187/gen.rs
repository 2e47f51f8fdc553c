fn main() {
    let mut rng = rng::Rng::from_args();
    let n = 2 * rng.sized(1..=9_usize) - usize::from(rng.chance(0.1));
    let longest = rng.range(1..=n);
    let len = rng.range(1..=longest);
    println!("{n}\n{}", rng.string(len, "(()"));
}
