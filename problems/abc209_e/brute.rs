//! Looks one move further ahead in each round, until no game that can be won is longer.

use fastio::{Bytes, Input};

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let words: Vec<Bytes> = input.vec(n);
    // For the player who says the word: 1 is a win, 0 undecided and -1 a loss.
    let mut values = vec![0; n];
    for _ in 0..=n {
        let after = |word: &Bytes| {
            let replies = (0..n).filter(|&i| word.ends_with(&words[i][..3]));
            replies.map(|i| -values[i]).min().unwrap_or(1)
        };
        values = words.iter().map(after).collect();
    }
    for value in values {
        println!("{}", ["Aoki", "Draw", "Takahashi"][(value + 1) as usize]);
    }
}
