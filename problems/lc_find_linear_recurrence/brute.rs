//! Tries each length, and solves for the coefficients.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let terms: Vec<Mint> = input.vec(n);
    let fit = |d: usize| {
        let rows =
            Vec::from_iter((d..n).map(|i| Vec::from_iter(terms[i - d..i].iter().rev().copied())));
        Some(matrix::solve(&rows, &terms[d..])?.one)
    };
    let coefficients = (0..n).find_map(fit).unwrap_or(vec![Mint::new(0); n]);
    out.line(coefficients.len());
    out.words(coefficients);
}
