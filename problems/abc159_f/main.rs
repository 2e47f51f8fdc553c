//! ABC159 F, Knapsack for All Segments: every `L` shares one table, and each `R` reads it once.
//!
//! At `R`, `ways[sum]` counts the pairs of an `L <= R` and a subset of `L..=R` with that sum. An
//! item acts on every `L` alike, so their counts can share the table: a new `L` enters as one more
//! empty subset. Each triple is counted once, when the sweep is at its `R`.

use fastio::Input;
use modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let (n, target): (usize, usize) = input.read();
    let mut ways = vec![Mint::new(0); target + 1];
    let mut triples = Mint::new(0);
    for item in input.vec::<usize>(n) {
        ways[0] += 1;
        for sum in (item..=target).rev() {
            ways[sum] = ways[sum] + ways[sum - item];
        }
        triples += ways[target];
    }
    println!("{triples}");
}
