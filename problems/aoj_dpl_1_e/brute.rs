//! Fills the whole table of distances between prefixes.

use fastio::{Bytes, Input};

fn main() {
    let (s, t): (Bytes, Bytes) = Input::stdin().read();
    let mut table = Vec::from_iter((0..=s.len()).map(|i| Vec::from_iter(i..=i + t.len())));
    for (i, x) in s.iter().enumerate() {
        for (j, y) in t.iter().enumerate() {
            let paired = table[i][j] + usize::from(x != y);
            table[i + 1][j + 1] = paired.min(table[i][j + 1] + 1).min(table[i + 1][j] + 1);
        }
    }
    println!("{}", table[s.len()][t.len()]);
}
