//! Divides by every number.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n: u64 = input.read();
    let quotients = std::collections::BTreeSet::from_iter((1..=n).map(|x| n / x));
    out.line(quotients.len());
    out.words(quotients);
}
