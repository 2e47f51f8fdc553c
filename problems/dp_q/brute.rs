//! Tries every rising subsequence.

use fastio::Input;

fn best(above: usize, heights: &[usize], beauties: &[u64]) -> u64 {
    let starting_with =
        |i: usize| beauties[i] + best(heights[i], &heights[i + 1..], &beauties[i + 1..]);
    (0..heights.len()).filter(|&i| heights[i] > above).map(starting_with).max().unwrap_or(0)
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", best(0, &input.vec(n), &input.vec(n)));
}
