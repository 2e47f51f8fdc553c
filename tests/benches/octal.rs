//! Proving a long period against the plain quadratic table of the length that the proof used.
//!
//! The peer takes minutes, so it runs once. A code as an argument measures that game alone.

use std::env;
use std::hint::black_box;

use octal::Game;
use sente_tests::bench::{self, Comparison};

fn main() {
    let chosen: Vec<_> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let codes = ["0.16", "0.56"].into_iter();
    let codes = codes.filter(|code| chosen.is_empty() || chosen.iter().any(|arg| arg == code));
    bench::print_table(&codes.map(compare).collect::<Vec<_>>());
}

fn compare(code: &str) -> Comparison {
    let prove = || Game::new(black_box(code)).prove_period(1 << 20).unwrap();
    let len = prove().proof_len();
    let ours = || {
        let proved = prove();
        (0..len).map(|heap| proved.get(heap as u64) as u8).collect()
    };
    let name = format!("Period of {code}, {len} heaps: proof / quadratic table");
    bench::closures_with_slow_peer(&name, 1, ours, || plain_table(code, len))
}

/// The quadratic table, made as fast as is simple: numbers are bytes, which avoids bounds checks
/// and cache misses, and a split into `a` and `b` is not tried again as `b` and `a`.
fn plain_table(code: &str, len: usize) -> Vec<u8> {
    let digits: Vec<_> = code.bytes().filter(u8::is_ascii_digit).map(|d| d - b'0').collect();
    let mut numbers: Vec<u8> = Vec::with_capacity(len);
    for heap in 0..len {
        let mut reached = [false; 256];
        for (taken, digit) in digits.iter().enumerate().take(heap + 1) {
            let rest = heap - taken;
            if digit & (if rest == 0 { 1 } else { 2 }) != 0 {
                reached[usize::from(numbers[rest])] = true;
            }
            if digit & 4 != 0 && rest >= 2 {
                for (a, b) in numbers[1..=rest / 2].iter().zip(numbers[..rest].iter().rev()) {
                    reached[usize::from(a ^ b)] = true;
                }
            }
        }
        numbers.push(reached.iter().position(|&reached| !reached).unwrap() as u8);
    }
    numbers
}
