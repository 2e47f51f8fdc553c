//! Library Checker, Number of Substrings: a suffix's prefixes are new, except those it shares with the one before.

use fastio::{Bytes, Input};

fn main() {
    let text: Bytes = Input::stdin().read();
    let shared = suffix_array::lcp_array(&text, &suffix_array::of_bytes(&text));
    println!("{}", (1..=text.len()).sum::<usize>() - shared.iter().sum::<usize>());
}
