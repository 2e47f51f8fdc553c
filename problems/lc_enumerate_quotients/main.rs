//! Library Checker, Enumerate Quotients: N / x takes at most 2√N values.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n: u64 = input.read();
    let quotients = Vec::from_iter(number_theory::quotients(n).map(|(quotient, ..)| quotient));
    out.line(quotients.len());
    out.words(quotients.iter().rev());
}
