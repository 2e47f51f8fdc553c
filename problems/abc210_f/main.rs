//! ABC210 F, Coprime Solitaire: of the faces that a prime divides, at most one is up.

use std::collections::BTreeMap;

use fastio::Input;
use two_sat::{Literal, TwoSat};

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let mut multiples: BTreeMap<u64, Vec<Literal>> = BTreeMap::new();
    for card in 0..n {
        for front in [true, false] {
            for (prime, _) in primes::factorize(input.read()) {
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
