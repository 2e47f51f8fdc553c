fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, reach) = (rng.sized(1..=14), rng.pick(&[2, 50, 1_000_000_000_i64]));
    let side = 2 * reach + 1;
    println!("{n} {}", rng.range(1..=n));
    for point in rng.distinct(n + 1, 0..side * side) {
        println!("{} {}", point / side - reach, point % side - reach);
    }
}
