//! Multiplies every pair of terms.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (n, m) = input.read();
    let (a, b): (Vec<u64>, Vec<u64>) = (input.vec(n), input.vec(m));
    let mut product = vec![0; n + m - 1];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            product[i + j] = (product[i + j] + x * y) % 998_244_353;
        }
    }
    Output::stdout().line(product);
}
