fn main() {
    let mut rng = rng::Rng::from_args();
    let k: usize = rng.sized(1..=24);
    let n = rng.range(1..=k.min(4));
    let mut takes = rng.distinct(n, 1..=k.min(9));
    takes.sort_unstable();
    println!("{n} {k}");
    fastio::Output::stdout().words(takes);
}
