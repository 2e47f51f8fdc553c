//! Library Checker, Longest Increasing Subsequence: list the indices of one.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let indices = sequence::longest_increasing(&input.vec::<u32>(n));
    out.line(indices.len());
    out.words(indices);
}
