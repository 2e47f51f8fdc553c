//! ABC368 F, Dividing Game: each number is a game of its own, whose moves are its proper divisors.

use fastio::Input;
use primes::Sieve;

const LARGEST: usize = 100_000;

fn main() {
    let mut input = Input::stdin();
    let (n, sieve) = (input.read(), Sieve::new(LARGEST));
    let proper_divisors = |x| sieve.divisors(x).into_iter().filter(move |&divisor| divisor < x);
    let mut game = grundy::numbers(LARGEST + 1, proper_divisors);
    println!("{}", if game.outcome(input.vec(n)).is_win() { "Anna" } else { "Bruno" });
}
