//! Library Checker, Determinant of Matrix: Gaussian elimination.

use fastio::Input;
use modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", matrix::determinant(&input.matrix::<Mint>(n, n)));
}
