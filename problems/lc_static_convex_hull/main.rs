//! Library Checker, Static Convex Hull: list its corners anticlockwise.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read() {
        let n = input.read();
        let hull = geometry::convex_hull(&input.vec(n));
        out.line(hull.len());
        out.lines(hull);
    }
}
