//! Plays out every order of claims.

use fastio::Input;

fn wins(free: &[(u32, u32)]) -> bool {
    free.iter().any(|&(l, r)| {
        !wins(&Vec::from_iter(free.iter().copied().filter(|&(a, b)| b <= l || r <= a)))
    })
}

fn main() {
    let mut input = Input::stdin();
    for _ in 0..input.read() {
        let n = input.read();
        println!("{}", if wins(&input.vec(n)) { "Alice" } else { "Bob" });
    }
}
