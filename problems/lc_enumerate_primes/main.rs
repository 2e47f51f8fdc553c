//! Library Checker, Enumerate Primes: sieve a piece at a time, and keep every A-th prime.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, step, first): (u64, usize, usize) = input.read();
    let (mut count, mut chosen) = (0, Vec::new());
    primes::within(..=n).for_each(|prime| {
        if count == first + step * chosen.len() {
            chosen.push(prime);
        }
        count += 1;
    });
    out.line((count, chosen.len()));
    out.words(chosen);
}
