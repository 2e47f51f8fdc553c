//! Library Checker, Primality Test: Miller and Rabin's test, with bases that make it exact.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let queries = input.read();
    let verdict = |n| if primes::is_prime(n) { "Yes" } else { "No" };
    out.lines(input.vec(queries).into_iter().map(verdict));
}
