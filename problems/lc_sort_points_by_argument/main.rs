//! Library Checker, Sort Points by Argument: compare by half-plane and cross product, with no rounding.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n = input.read();
    let mut points = input.vec(n);
    points.sort_unstable_by(geometry::by_angle);
    out.lines(points);
}
