//! Library Checker, Line Add Get Min: a Li Chao tree.

use fastio::{Input, Output};
use li_chao::LiChao;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let mut lines = LiChao::minimum(-1_000_000_000..=1_000_000_000);
    for (slope, intercept) in input.vec(n) {
        lines.add_line(slope, intercept);
    }
    for _ in 0..queries {
        match input.read() {
            (0, slope) => lines.add_line(slope, input.read()),
            (_, x) => out.line(lines.value(x).unwrap()),
        }
    }
}
