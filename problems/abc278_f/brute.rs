//! Plays out every game, on a list of words.

use fastio::Input;

fn wins(words: &[String], letter: &str) -> bool {
    (0..words.len()).filter(|&i| words[i].starts_with(letter)).any(|i| {
        let mut rest = words.to_vec();
        let word = rest.remove(i);
        !wins(&rest, &word[word.len() - 1..])
    })
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", if wins(&input.vec(n), "") { "First" } else { "Second" });
}
