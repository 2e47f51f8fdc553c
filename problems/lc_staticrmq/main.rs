//! Library Checker, Static RMQ: the values never change, so a sparse table answers at once.

use fastio::{Input, Output};
use sparse_table::SparseTable;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let lowest = SparseTable::with_values(input.vec(n), u32::MAX, u32::min);
    out.lines((0..queries).map(|_| lowest.fold(input.read::<usize>()..input.read())));
}
