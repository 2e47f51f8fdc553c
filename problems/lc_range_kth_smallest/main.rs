//! Library Checker, Range Kth Smallest: a wavelet matrix finds the answer bit by bit.

use fastio::{Input, Output};
use wavelet::Wavelet;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let values = Wavelet::new(&input.vec::<u32>(n));
    for _ in 0..queries {
        let (start, end, k): (usize, usize, usize) = input.read();
        out.line(values.kth(start..end, k).unwrap());
    }
}
