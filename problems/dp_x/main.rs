//! EDPC X, Tower: sort by weight plus strength, and a knapsack builds the tower from the top.
//!
//! A block holds exactly if the tower down to and including it weighs at most its `w + s`. Let a
//! block rest on one whose `w + s` is smaller, and swap them. The one that goes down has the larger
//! limit and meets the total that the other met; the one that goes up meets less than before. So
//! any tower can be sorted, and only the subset is left to choose.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let mut blocks: Vec<(usize, usize, u64)> = input.vec(n);
    blocks.sort_by_key(|&(weight, strength, _)| weight + strength);
    // The best value by the tower's weight, counting any load that is put on its top.
    let mut best = Vec::new();
    for (weight, strength, value) in blocks {
        best.resize(weight + strength + 1, 0);
        for above in (0..=strength).rev() {
            best[above + weight] = (best[above] + value).max(best[above + weight]);
        }
    }
    println!("{}", best.into_iter().fold(0, u64::max));
}
