//! Tries every jump.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, fee): (usize, i64) = input.read();
    let heights: Vec<i64> = input.vec(n);
    let mut costs = vec![0];
    for to in 1..n {
        let through = |from: usize| costs[from] + (heights[to] - heights[from]).pow(2) + fee;
        costs.push((0..to).map(through).min().unwrap());
    }
    println!("{}", costs[n - 1]);
}
