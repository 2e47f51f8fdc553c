//! ABC104 D, We Love ABC: fill the blanks and pick the subsequence in one pass, remembering only
//! how much of `ABC` has been picked.

use automaton::Automaton;
use fastio::{Bytes, Input};
use modint::Mod1000000007 as Mint;

fn main() {
    let text: Bytes = Input::stdin().read();
    let occurrences = automaton::equals(b"ABC").subsequences();
    let total: Mint = automaton::fillings(&text, b'?', b"ABC").count(occurrences);
    println!("{total}");
}
