fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(1..=9);
    // Only even totals up to n² / 2 occur.
    let k = if rng.chance(0.8) { 2 * rng.range(0..=n * n / 4) } else { rng.range(0..=n * n) };
    println!("{n} {k}");
}
