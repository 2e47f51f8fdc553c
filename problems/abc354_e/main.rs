//! ABC354 E, Remove Pairs: a position is the set of cards left, and there are only 2^18.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let cards: Vec<(u32, u32)> = input.vec(n);
    let pairs: Vec<usize> = (0..n)
        .flat_map(|i| (0..i).map(move |j| (i, j)))
        .filter(|&(i, j)| cards[i].0 == cards[j].0 || cards[i].1 == cards[j].1)
        .map(|(i, j)| 1 << i | 1 << j)
        .collect();
    let mut game = game_dp::impartial(1 << n, |left: usize| {
        pairs.iter().filter(move |&&pair| left & pair == pair).map(move |pair| left ^ pair)
    });
    println!("{}", if game.outcome((1 << n) - 1).is_win() { "Takahashi" } else { "Aoki" });
}
