//! Grundy numbers from a rules closure against loops written by hand.

use std::hint::black_box;

use grundy::bottom_up;
use sente_tests::bench::{self, Comparison};

fn main() {
    bench::print_table(&Vec::from_iter(kayles().into_iter().chain(subtract_a_square())));
}

/// The Grundy numbers of `0..=last`, where `mark_moves` marks those of one position's moves.
fn numbers_by_hand(last: usize, mark_moves: impl Fn(usize, &[usize], &mut [usize])) -> usize {
    let mut numbers = Vec::with_capacity(last + 1);
    let mut marked_by = vec![usize::MAX; 1024];
    for n in 0..=last {
        mark_moves(n, &numbers, &mut marked_by);
        numbers.push(marked_by.iter().position(|&marker| marker != n).unwrap());
    }
    numbers[last]
}

fn kayles() -> [Comparison; 2] {
    let last = black_box(5000);
    let moves = |n: usize| {
        (1..n.min(2) + 1)
            .flat_map(move |pins| (0..n - pins + 1).map(move |left| [left, n - pins - left]))
    };
    let peer = || {
        numbers_by_hand(last, |n, numbers, marked_by| {
            for pins in 1..n.min(2) + 1 {
                for left in 0..n - pins + 1 {
                    marked_by[numbers[left] ^ numbers[n - pins - left]] = n;
                }
            }
        })
    };
    let table = || grundy::splitting(bottom_up(last + 1), moves).get(last);
    let memoised = || grundy::splitting(last + 1, moves).get(last);
    [
        bench::closures("Kayles to 5,000: bottom-up / loop", table, peer),
        bench::closures("Kayles to 5,000: memoised / loop", memoised, peer),
    ]
}

fn subtract_a_square() -> [Comparison; 2] {
    let last = black_box(200_000);
    let moves = |n: usize| (1..n.isqrt() + 1).map(move |k| n - k * k);
    let peer = || {
        numbers_by_hand(last, |n, numbers, marked_by| {
            moves(n).for_each(|next| marked_by[numbers[next]] = n);
        })
    };
    let table = || grundy::numbers(bottom_up(last + 1), moves).get(last);
    let memoised = || grundy::numbers(last + 1, moves).get(last);
    [
        bench::closures("Subtract a square to 200,000: bottom-up / loop", table, peer),
        bench::closures("Subtract a square to 200,000: memoised / loop", memoised, peer),
    ]
}
