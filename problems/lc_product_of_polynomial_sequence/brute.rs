//! Multiplies from left to right, term by term.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut product = vec![1_u64];
    for _ in 0..input.read::<usize>() {
        let degree: usize = input.read();
        let mut next = vec![0; product.len() + degree];
        for (i, x) in input.vec::<u64>(degree + 1).into_iter().enumerate() {
            for (j, y) in product.iter().enumerate() {
                next[i + j] = (next[i + j] + x * y) % 998_244_353;
            }
        }
        product = next;
    }
    Output::stdout().line(product);
}
