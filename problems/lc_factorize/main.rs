//! Library Checker, Factorize: Pollard's rho splits a number in about its fourth root of steps.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let queries = input.read();
    for n in input.vec(queries) {
        let repeated = |(prime, exponent)| (0..exponent).map(move |_| prime);
        let factors = Vec::from_iter(primes::factorize(n).into_iter().flat_map(repeated));
        out.line((factors.len(), factors));
    }
}
