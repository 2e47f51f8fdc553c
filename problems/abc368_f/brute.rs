//! Plays out every game on the whole list, with no Grundy numbers.

use fastio::Input;

fn wins(numbers: &[u32]) -> bool {
    (0..numbers.len()).any(|i| {
        (1..numbers[i]).filter(|divisor| numbers[i] % divisor == 0).any(|divisor| {
            let mut next = numbers.to_vec();
            next[i] = divisor;
            !wins(&next)
        })
    })
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", if wins(&input.vec(n)) { "Anna" } else { "Bruno" });
}
