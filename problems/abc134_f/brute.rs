//! Tries every permutation.

use fastio::Input;

fn count(n: usize, k: usize, position: usize, taken: u32, oddness: usize) -> u64 {
    if position == n {
        return u64::from(oddness == k);
    }
    (0..n)
        .filter(|value| taken & (1 << value) == 0)
        .map(|v| count(n, k, position + 1, taken | (1 << v), oddness + position.abs_diff(v)))
        .sum()
}

fn main() {
    let (n, k) = Input::stdin().read();
    println!("{}", count(n, k, 0, 0, 0) % 1_000_000_007);
}
