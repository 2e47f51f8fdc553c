//! Library Checker, Nim Product: nimbers are a field of polynomials in another basis.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    for _ in 0..input.read() {
        let (a, b) = input.read();
        out.line(nimber::product(a, b));
    }
}
