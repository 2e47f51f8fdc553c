//! Library Checker, Enumerate Palindromes: the longest around each letter and each gap.

use fastio::{Bytes, Input, Output};

fn main() {
    let text: Bytes = Input::stdin().read();
    Output::stdout().words(strings::palindromes(&text));
}
