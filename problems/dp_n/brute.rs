//! Tries every order of merges.

use fastio::Input;

fn cheapest(row: &[u64]) -> u64 {
    let merge = |at: usize| {
        let sum = row[at - 1] + row[at];
        sum + cheapest(&[&row[..at - 1], &[sum], &row[at + 1..]].concat())
    };
    (1..row.len()).map(merge).min().unwrap_or(0)
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", cheapest(&input.vec(n)));
}
