//! EDPC D, Knapsack 1: one array holds the best value for each weight, and every item reuses it.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, capacity) = input.read();
    let items: Vec<(u64, u64)> = input.vec(n);
    let mut sack = knapsack::ByWeight::new(capacity);
    sack.extend(items);
    println!("{}", sack.best());
}
