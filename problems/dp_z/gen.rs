fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, highest) = (rng.sized(2..=60), rng.pick(&[60, 1000, 1_000_000_i64]));
    let jump = highest / rng.pick(&[1, 5, 30]);
    let mut heights = rng.distinct(n, 1..=highest);
    heights.sort_unstable();
    println!("{n} {}", rng.range(1..=jump * jump));
    fastio::Output::stdout().words(heights);
}
