//! Lists every subset of every segment.

use fastio::Input;

fn subsets(items: &[i64], sum: i64) -> u64 {
    let Some((first, rest)) = items.split_first() else { return u64::from(sum == 0) };
    subsets(rest, sum) + subsets(rest, sum - first)
}

fn main() {
    let mut input = Input::stdin();
    let (n, target) = input.read();
    let items = input.vec(n);
    let segments = (0..n).flat_map(|l| (l..n).map(move |r| l..=r));
    let triples: u64 = segments.map(|segment| subsets(&items[segment], target)).sum();
    println!("{}", triples % 998_244_353);
}
