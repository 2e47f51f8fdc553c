//! ABC210 F, Coprime Solitaire: of the faces that a prime divides, at most one is up.

use std::collections::BTreeMap;

use fastio::Input;
use two_sat::{Literal, TwoSat};

fn prime_factors(mut number: u32) -> Vec<u32> {
    let (mut primes, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= number {
        if number % divisor == 0 {
            primes.push(divisor);
            while number % divisor == 0 {
                number /= divisor;
            }
        }
        divisor += 1;
    }
    primes.extend((number > 1).then_some(number));
    primes
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let mut multiples: BTreeMap<u32, Vec<Literal>> = BTreeMap::new();
    for card in 0..n {
        for front in [true, false] {
            for prime in prime_factors(input.read()) {
                multiples.entry(prime).or_default().push((card, front));
            }
        }
    }
    let mut sat = TwoSat::new(n);
    for faces in multiples.into_values() {
        sat.at_most_one(faces);
    }
    println!("{}", if sat.solve().is_ok() { "Yes" } else { "No" });
}
