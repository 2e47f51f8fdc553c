//! Plays out every game.

use fastio::Input;

fn wins(stones: usize, takes: &[usize]) -> bool {
    takes.iter().any(|&take| take <= stones && !wins(stones - take, takes))
}

fn main() {
    let mut input = Input::stdin();
    let (n, k) = input.read();
    println!("{}", if wins(k, &input.vec(n)) { "First" } else { "Second" });
}
