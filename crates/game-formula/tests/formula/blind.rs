//! Ten more published games, each chosen by someone who had read only the manual.

use game_dp::moves;
use game_lab::{heaps, tuples};

use crate::games::{attempt, nim_moves, numbers, wins, Found};

/// ABC059 D: won when the heaps differ by more than 1.
#[test]
fn alice_and_brown() {
    let game = wins(|[x, y]: [usize; 2]| {
        let from_x = (1..=x / 2).map(|i| [x - 2 * i, y + i]);
        from_x.chain((1..=y / 2).map(|i| [x + i, y - 2 * i])).collect()
    });
    assert_eq!(attempt(tuples([0..20, 0..20]), tuples([0..80, 0..80]), game), Found::Whole);
}

/// Codeforces 1537 D: won at even numbers, except the odd powers of 2.
#[test]
fn deleting_divisors() {
    let game = wins(|n: usize| (2..n).filter(|d| n % d == 0).map(|d| n - d).collect());
    assert_eq!(attempt(1..300, 1..2100, game), Found::Whole);
}

/// Albert and Nowakowski: won when the count of largest heaps is odd.
#[test]
fn greedy_nim() {
    let game = wins(|mut heaps: Vec<usize>| {
        heaps.sort_unstable();
        let largest = heaps.pop().unwrap();
        (0..largest).map(|to| [&heaps[..], &[to]].concat()).collect()
    });
    let large = [heaps(1..5, 1..11), heaps(7..9, 1..4)].concat();
    assert_eq!(attempt(heaps(1..7, 1..6), large, game), Found::Whole);
}

/// Codeforces 1396 B: won when one heap holds most of the stones, or the total is odd.
#[test]
fn stoned_game() {
    // A position is the heap that was just taken from, and the others.
    let mut wins = wins(|(barred, free): (usize, Vec<usize>)| {
        let take = |i: usize| {
            let mut rest = [&free[..i], &free[i + 1..], &[barred]].concat();
            rest.sort_unstable();
            Some((free[i].checked_sub(1)?, rest))
        };
        (0..free.len()).filter_map(take).collect()
    });
    let mut game = |heaps| wins((0, heaps));
    let large = [heaps(1..4, 1..25), heaps(4..6, 1..10), heaps(6..8, 1..4)].concat();
    assert_eq!(attempt(heaps(1..6, 1..7), large.clone(), &mut game), Found::Part);
    assert_eq!(attempt(heaps(1..5, 1..13), large, &mut game), Found::Whole);
}

/// Codeforces 603 C: only the parity of `k` matters. If it is odd, a large even heap depends on
/// its half, so on its count of trailing zeros, of which a table holds only a few.
#[test]
fn lieges_of_legendre() {
    let solve = |k: usize| {
        let mut game = grundy::splitting(5000, move |n: usize| {
            moves(|go| {
                if n > 0 {
                    go(vec![n - 1]);
                    if n % 2 == 0 {
                        go(vec![n / 2; k]);
                    }
                }
            })
        });
        (0..5000).map(|n| game.get(n)).collect::<Vec<_>>()
    };
    let values: Vec<_> = (0..12).map(solve).collect();
    for small in [[1..8, 0..130], [1..8, 0..70], [1..7, 0..100], [1..10, 0..150]] {
        let found = attempt(tuples(small), tuples([1..12, 0..5000]), |[k, n]| values[k][n]);
        assert_eq!(found, Found::Part);
    }
}

/// Codeforces 1747 C: won unless the first number is the smallest.
#[test]
fn swap_game() {
    let game = wins(|list: Vec<usize>| {
        let swap = |i| {
            let mut next = list.clone();
            next[0] = next[0].checked_sub(1)?;
            next.swap(0, i);
            next[1..].sort_unstable();
            Some(next)
        };
        (1..list.len()).filter_map(swap).collect()
    });
    let large = [heaps(2..5, 1..12), heaps(6..9, 1..4)].concat();
    assert_eq!(attempt(heaps(2..6, 1..7), large, game), Found::Whole);
}

/// Codeforces 1382 B: the parity of the count of leading ones.
#[test]
fn sequential_nim() {
    let game = wins(|heaps: Vec<usize>| {
        let Some(first) = heaps.iter().position(|&heap| heap > 0) else { return Vec::new() };
        nim_moves(&heaps).into_iter().filter(|next| next[first] < heaps[first]).collect()
    });
    let large = [heaps(1..5, 1..10), heaps(7..10, 1..4)].concat();
    assert_eq!(attempt(heaps(1..7, 1..5), large, game), Found::Whole);
}

/// CADDi 2018 D: won when some heap is odd.
#[test]
fn harlequin() {
    let game = wins(|heaps: Vec<usize>| {
        let take =
            |mask: usize| (0..heaps.len()).map(|i| heaps[i].checked_sub(mask >> i & 1)).collect();
        (1..1 << heaps.len()).filter_map(take).collect()
    });
    let large = [heaps(1..5, 1..11), heaps(6..8, 1..4)].concat();
    assert_eq!(attempt(heaps(1..6, 1..7), large, game), Found::Whole);
}

/// Abuku and Suetsugu: the count of trailing ones of `x | y`.
#[test]
fn delete_nim() {
    let game = numbers(|heaps: [usize; 2]| {
        heaps.into_iter().flat_map(|kept| (0..kept).map(move |a| [a, kept - 1 - a])).collect()
    });
    assert_eq!(attempt(tuples([0..40, 0..40]), tuples([0..140, 0..140]), game), Found::Part);
}

/// Winning Ways: whichever of `2n` and `2n + 1` has an odd count of bits.
#[test]
fn mock_turtles() {
    let mut game = grundy::splitting(270, |n: usize| {
        moves(|go| {
            go(vec![]);
            for a in 0..n {
                go(vec![a]);
                (0..a).for_each(|b| go(vec![a, b]));
            }
        })
    });
    assert_eq!(attempt(0..100, 0..270, |n| game.get(n)), Found::Whole);
}
