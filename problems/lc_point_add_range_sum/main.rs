//! Library Checker, Point Add Range Sum: a Fenwick tree.

use fastio::{Input, Output};
use fenwick::Fenwick;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let mut values: Fenwick<u64> = (0..n).map(|_| input.read()).collect();
    for _ in 0..queries {
        match input.read() {
            (0, index) => values.add(index, input.read()),
            (_, start) => out.line(values.sum(start..input.read())),
        }
    }
}
