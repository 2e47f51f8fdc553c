//! Plays out every game, on a list of cards.

use fastio::Input;

fn wins(cards: &[(u32, u32)]) -> bool {
    (0..cards.len()).any(|i| {
        (0..i).any(|j| {
            let mut rest = cards.to_vec();
            let (a, b) = (rest.remove(i), rest.remove(j));
            (a.0 == b.0 || a.1 == b.1) && !wins(&rest)
        })
    })
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", if wins(&input.vec(n)) { "Takahashi" } else { "Aoki" });
}
