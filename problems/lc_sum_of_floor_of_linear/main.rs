//! Library Checker, Sum of Floor of Linear: count the lattice points under a line, as Euclid would.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let cases = input.read();
    out.lines(
        input
            .vec(cases)
            .into_iter()
            .map(|(n, m, a, b)| number_theory::floor_sum::<u64>(n, m, a, b)),
    );
}
