fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(1..=24);
    let k = rng.range(1..=n.min(5));
    let mut takes = rng.distinct(k, 1..=n);
    if !takes.contains(&1) {
        takes[rng.range(0..k)] = 1;
    }
    println!("{n} {k}");
    fastio::Output::stdout().words(takes);
}
