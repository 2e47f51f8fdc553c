//! Tests each number by trial division.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, step, first): (u32, usize, usize) = input.read();
    let is_prime = |&n: &u32| (2..).take_while(|it| it * it <= n).all(|it| n % it > 0);
    let primes = Vec::from_iter((2..=n).filter(is_prime));
    let chosen = primes.iter().skip(first).step_by(step);
    out.line((primes.len(), chosen.len()));
    out.words(chosen);
}
