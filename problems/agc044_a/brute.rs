//! Dijkstra's algorithm over every value of the counter, well past both 0 and N.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let cases: usize = input.read();
    for _ in 0..cases {
        let [n, a, b, c, d]: [i64; 5] = input.read();
        let mut queue = BinaryHeap::from([Reverse((0, 0_i64))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((cost, x))) = queue.pop() {
            if x == n {
                println!("{cost}");
                break;
            }
            if x.abs() <= 5 * n + 10 && seen.insert(x) {
                let moves = [(a, 2 * x), (b, 3 * x), (c, 5 * x), (d, x + 1), (d, x - 1)];
                queue.extend(moves.map(|(price, to)| Reverse((cost + price, to))));
            }
        }
    }
}
