//! Keeps a longest common subsequence of every two prefixes, in full.

use fastio::{Chars, Input};

fn main() {
    let (s, t): (Chars, Chars) = Input::stdin().read();
    let mut best = vec![vec![String::new(); t.len() + 1]; s.len() + 1];
    for (i, x) in s.iter().enumerate() {
        for (j, y) in t.iter().enumerate() {
            best[i + 1][j + 1] = if x == y {
                format!("{}{x}", best[i][j])
            } else {
                std::cmp::max_by_key(&best[i][j + 1], &best[i + 1][j], |text| text.len()).clone()
            };
        }
    }
    println!("{}", best[s.len()][t.len()]);
}
