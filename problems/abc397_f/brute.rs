//! Tries every pair of cuts.

use std::collections::BTreeSet;

fn main() {
    let mut input = fastio::Input::stdin();
    let n = input.read();
    let values: Vec<usize> = input.vec(n);
    let distinct = |start: usize, end: usize| BTreeSet::from_iter(&values[start..end]).len();
    let cuts = (2..n).flat_map(|j| (1..j).map(move |i| (i, j)));
    let scores = cuts.map(|(i, j)| distinct(0, i) + distinct(i, j) + distinct(j, n));
    println!("{}", scores.max().unwrap());
}
