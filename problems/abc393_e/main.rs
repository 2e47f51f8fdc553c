//! ABC393 E, GCD of Subset: the answer is the greatest divisor that divides at least K of the numbers.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (n, k): (usize, usize) = input.read();
    let numbers: Vec<usize> = input.vec(n);
    let max = *numbers.iter().max().unwrap();
    let primes = Vec::from_iter(primes::Sieve::new(max).primes());
    // Sums over multiples, and then maxima over divisors, each take one prime at a time.
    let mut multiples = vec![0; max + 1];
    numbers.iter().for_each(|&number| multiples[number] += 1);
    for &prime in &primes {
        (1..=max / prime).rev().for_each(|part| multiples[part] += multiples[part * prime]);
    }
    let mut best = Vec::from_iter((0..=max).map(|it| if multiples[it] >= k { it } else { 0 }));
    for &prime in &primes {
        (1..=max / prime).for_each(|part| best[part * prime] = best[part * prime].max(best[part]));
    }
    Output::stdout().lines(numbers.iter().map(|&number| best[number]));
}
