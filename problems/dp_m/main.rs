//! EDPC M, Candies: each count pulls from a range of the row before, which is one prefix sum.

use fastio::Input;
use modint::Mod1000000007 as Mod;
use prefix_sum::Sums;

fn main() {
    let mut input = Input::stdin();
    let (n, candies): (usize, usize) = input.read();
    let mut ways = vec![Mod::new(0); candies + 1];
    ways[0] = Mod::new(1);
    for most in input.vec(n) {
        let before = Sums::new(&ways);
        ways = (0..=candies).map(|given| before.sum(given.saturating_sub(most)..=given)).collect();
    }
    println!("{}", ways[candies]);
}
