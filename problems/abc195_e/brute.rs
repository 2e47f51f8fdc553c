//! Plays out every game, on the whole number.

use fastio::{Bytes, Input};

fn takahashi_wins(number: u64, digits: &[u8], turns: &[u8]) -> bool {
    let Some(turn) = turns.first() else { return number % 7 == 0 };
    let after = |digit| takahashi_wins(10 * number + digit, &digits[1..], &turns[1..]);
    let (zero, digit) = (after(0), after(u64::from(digits[0] - b'0')));
    if *turn == b'T' {
        zero || digit
    } else {
        zero && digit
    }
}

fn main() {
    let (_, digits, turns): (usize, Bytes, Bytes) = Input::stdin().read();
    println!("{}", if takahashi_wins(0, &digits, &turns) { "Takahashi" } else { "Aoki" });
}
