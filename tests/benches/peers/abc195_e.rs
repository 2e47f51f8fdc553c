//! ABC195 E by a recursion written by hand, on a thread with a large stack.

use proconio::{input, marker::Bytes};

fn wins(digits: &[u8], turns: &[u8], memo: &mut [Option<bool>], turn: usize, rest: usize) -> bool {
    if turn == digits.len() {
        return rest == 0;
    }
    if let Some(known) = memo[7 * turn + rest] {
        return known;
    }
    let digit = usize::from(digits[turn] - b'0');
    let mut option = |d| wins(digits, turns, memo, turn + 1, (10 * rest + d) % 7);
    let value =
        if turns[turn] == b'T' { option(0) || option(digit) } else { option(0) && option(digit) };
    memo[7 * turn + rest] = Some(value);
    value
}

fn main() {
    let solve = || {
        input! { n: usize, digits: Bytes, turns: Bytes }
        let takahashi_wins = wins(&digits, &turns, &mut vec![None; 7 * n], 0, 0);
        println!("{}", if takahashi_wins { "Takahashi" } else { "Aoki" });
    };
    std::thread::Builder::new().stack_size(256 << 20).spawn(solve).unwrap().join().unwrap();
}
