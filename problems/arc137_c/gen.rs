fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(2..=8);
    let end = n + rng.range(0..=7);
    let mut set = rng.distinct(n, 0..end);
    set.sort_unstable();
    let mut out = fastio::Output::stdout();
    out.line(n);
    out.words(set);
}
