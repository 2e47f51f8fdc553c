//! ABC329 F, Colored Ball: pour the smaller set of colours into the larger, whichever box it is in.

use std::mem::take;

use fasthash::FastSet;
use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, q) = input.read();
    let colours: Vec<u32> = input.vec(n);
    let mut boxes = Vec::from_iter(colours.into_iter().map(|colour| FastSet::from_iter([colour])));
    for (from, to) in input.edges(q) {
        let poured = take(&mut boxes[from]);
        small_to_large::merge(&mut boxes[to], poured);
        out.line(boxes[to].len());
    }
}
