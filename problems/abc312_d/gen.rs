fn main() {
    let mut rng = rng::Rng::from_args();
    let len = 2 * rng.sized(1..=8_usize) - usize::from(rng.chance(0.1));
    println!("{}", rng.string(len, "()????"));
}
