//! Library Checker, System of Linear Equations: one solution, and a basis of the differences.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    let Some(solutions) = matrix::solve(&input.matrix::<Mint>(n, m), &input.vec(n)) else {
        return out.line(-1);
    };
    out.line(solutions.basis.len());
    out.line(solutions.one);
    out.lines(solutions.basis);
}
