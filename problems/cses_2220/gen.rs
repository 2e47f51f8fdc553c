fn main() {
    let mut rng = rng::Rng::from_args();
    let digits = rng.sized(1..=18);
    let a = rng.range(0..10_u64.pow(digits));
    let b = (a + rng.sized(0..=20_000)).min(10_u64.pow(18));
    println!("{a} {b}");
}
