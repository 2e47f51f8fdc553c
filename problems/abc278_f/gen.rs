use std::collections::BTreeSet;

fn main() {
    let mut rng = rng::Rng::from_args();
    let (n, alphabet) = (rng.sized(1..=9), rng.pick(&["a", "ab", "abc"]));
    let mut words = BTreeSet::new();
    while words.len() < n {
        let len = rng.range(1..=10);
        words.insert(rng.string(len, alphabet));
    }
    let mut out = fastio::Output::stdout();
    out.line(n);
    out.lines(words);
}
