//! Multiplies each row of the identity by the matrix, again and again.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, exponent): (usize, u64) = input.read();
    let a = input.matrix::<Mint>(n, n);
    let step = |row: Vec<Mint>, _| (0..n).map(|j| (0..n).map(|i| row[i] * a[i][j]).sum()).collect();
    let unit = |i| (0..n).map(|j| Mint::new(u8::from(i == j))).collect();
    out.lines((0..n).map(|i| (0..exponent).fold(unit(i), step)));
}
