//! Carries each value to every vertex.

use fastio::{Input, Output};

const MODULUS: u64 = 998_244_353;

fn main() {
    let mut input = Input::stdin();
    let n: usize = input.read();
    let values: Vec<u64> = input.vec(n);
    let edges: Vec<(usize, usize, u64, u64)> = input.vec(n - 1);
    let mut sums = vec![0; n];
    for (start, &value) in values.iter().enumerate() {
        let mut stack = vec![(start, start, value)];
        while let Some((at, previous, value)) = stack.pop() {
            sums[at] = (sums[at] + value) % MODULUS;
            for &(u, v, b, c) in &edges {
                if (u == at || v == at) && u + v - at != previous {
                    stack.push((u + v - at, at, (b * value + c) % MODULUS));
                }
            }
        }
    }
    Output::stdout().words(sums);
}
