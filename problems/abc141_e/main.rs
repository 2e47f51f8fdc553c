//! ABC141 E, Who Says a Pun?: if a length works so does a shorter one, and hashes tell equal substrings.

use std::collections::HashSet;

use fastio::{Bytes, Input};
use rolling_hash::RollingHash;

fn main() {
    let (n, text): (usize, Bytes) = Input::stdin().read();
    let hash = RollingHash::new(&text);
    let occurs_twice = |len| {
        let mut earlier = HashSet::new();
        (len..=n - len).any(|start| {
            earlier.insert(hash.of(start - len..start));
            earlier.contains(&hash.of(start..start + len))
        })
    };
    println!("{}", bisect::last(0..=n / 2, occurs_twice).unwrap());
}
