//! Multiplies every pair of terms.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    let (a, b) = (input.vec::<u128>(n), input.vec::<u128>(m));
    let term = |k: usize| (0..=k).filter_map(|i| Some(a.get(i)? * b.get(k - i)?)).sum::<u128>();
    out.words((0..n + m - 1).map(|k| term(k) % 1_000_000_007));
}
