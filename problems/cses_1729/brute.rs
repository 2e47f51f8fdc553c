//! Plays out every game.

use fastio::Input;

fn wins(sticks: usize, takes: &[usize]) -> bool {
    takes.iter().any(|&take| take <= sticks && !wins(sticks - take, takes))
}

fn main() {
    let mut input = Input::stdin();
    let (n, k): (usize, usize) = input.read();
    let takes = input.vec(k);
    println!("{}", String::from_iter((1..=n).map(|s| if wins(s, &takes) { 'W' } else { 'L' })));
}
