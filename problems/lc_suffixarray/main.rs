//! Library Checker, Suffix Array: sort the suffixes in linear time.

use fastio::{Bytes, Input, Output};

fn main() {
    let text: Bytes = Input::stdin().read();
    Output::stdout().words(suffix_array::of_bytes(&text));
}
