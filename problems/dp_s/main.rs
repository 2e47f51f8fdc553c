//! EDPC S, Digit Sum: read the digits from the top, and remember their sum modulo D.

use fastio::Input;
use modint::Mod1000000007 as Mint;

fn main() {
    let (k, d): (String, usize) = Input::stdin().read();
    let count: Mint = automaton::numbers("1"..=&k).count(automaton::digit_sum_modulo(d, 0));
    println!("{count}");
}
