//! ARC137 C, Distinct Numbers: a gap below the largest number wins, since Alice may close it or
//! play as Bob then would. So nobody leaves one, and each move uses up one free number.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let set: Vec<usize> = input.vec(n);
    let (second, largest) = (set[n - 2], set[n - 1]);
    let free_numbers = largest + 1 - n;
    let alice_wins = largest - second > 1 || free_numbers % 2 == 1;
    println!("{}", if alice_wins { "Alice" } else { "Bob" });
}
