//! Ten published games, chosen before the finder first ran, with what it makes of each.

use game_lab::{heaps, tuples};

use crate::games::{attempt, nim_moves, numbers, wins, Found};

/// ABC297 G: `n % (l + r) / l`.
#[test]
fn constrained_nim() {
    let game =
        numbers(|[l, r, n]: [usize; 3]| (l..=r.min(n)).map(|take| [l, r, n - take]).collect());
    let up_to = |r, n| tuples([1..r, 1..r, 0..n]).into_iter().filter(|[l, r, _]| l <= r);
    assert_eq!(attempt(up_to(9, 50), up_to(16, 120), game), Found::Whole);
}

/// ARC091 F: `n / k` if `k` divides `n`, and otherwise the value of `n - n / k - 1`.
#[test]
fn strange_nim() {
    let game = numbers(|[k, n]: [usize; 2]| (1..=n / k).map(|take| [k, n - take]).collect());
    assert_eq!(attempt(tuples([1..9, 0..80]), tuples([1..20, 0..300]), game), Found::Whole);
}

/// AGC002 E: the parities of the two arms from the end of the sorted heaps' diagonal.
#[test]
fn candy_piles() {
    let mut game = game_dp::misere(game_dp::Hashed, |mut heaps: Vec<usize>| {
        heaps.sort_unstable();
        let one_from_each = heaps.iter().map(|heap| heap - 1).filter(|&heap| heap > 0).collect();
        heaps.pop().map_or(Vec::new(), |_| vec![heaps, one_from_each])
    });
    let found = attempt(heaps(1..6, 1..7), heaps(1..7, 1..8), |heaps| game.outcome(heaps));
    assert_eq!(found, Found::Part);
}

/// Bouton: as Nim, but reversed when no heap exceeds 1.
#[test]
fn misere_nim() {
    let mut game = game_dp::misere(game_dp::Hashed, |heaps: Vec<usize>| nim_moves(&heaps));
    let large = [heaps(1..4, 0..18), heaps(4..8, 0..4)].concat();
    assert_eq!(attempt(heaps(1..5, 0..7), large, |heaps| game.outcome(heaps)), Found::Whole);
}

/// CSES 1099: Nim on the odd steps.
#[test]
fn staircase_nim() {
    let game = wins(|steps: Vec<usize>| {
        let mut next = Vec::new();
        for step in 1..steps.len() {
            for count in 1..=steps[step] {
                let mut after = steps.clone();
                after[step] -= count;
                // Stones on the ground never move again.
                after[step - 1] += if step > 1 { count } else { 0 };
                next.push(after);
            }
        }
        next
    });
    let large = [heaps(1..5, 0..9), heaps(5..9, 0..2)].concat();
    assert_eq!(attempt(heaps(1..6, 0..5), large, game), Found::Whole);
}

/// Cole and Davie: won when the numbers are equal or their ratio exceeds the golden ratio.
#[test]
fn euclids_game() {
    let game = wins(|[a, b]: [usize; 2]| {
        let (small, large) = (a.min(b), a.max(b));
        (1..=large.checked_div(small).unwrap_or(0)).map(|k| [small, large - k * small]).collect()
    });
    assert_eq!(attempt(tuples([1..41, 1..41]), tuples([1..150, 1..150]), game), Found::Whole);
}

/// Lasker: `n`, but with `4k + 3` and `4k + 4` exchanged.
#[test]
fn laskers_nim() {
    let mut game = grundy::splitting(400, |n: usize| {
        (0..n).map(|left| [left, 0]).chain((1..n).map(move |part| [part, n - part]))
    });
    assert_eq!(attempt(0..100, 0..400, |n| game.get(n)), Found::Whole);
}

/// Wythoff: lost when the smaller heap is the difference times the golden ratio, rounded down.
#[test]
fn wythoffs_game() {
    let game = wins(|[a, b]: [usize; 2]| {
        let both = (1..=a.min(b)).map(|take| [a - take, b - take]);
        (0..a).map(|to| [to, b]).chain((0..b).map(|to| [a, to])).chain(both).collect()
    });
    assert_eq!(attempt(tuples([0..40, 0..40]), tuples([0..100, 0..100]), game), Found::Nothing);
}

/// UVa 1482: `g(2n) = n` and `g(2n + 1) = g(n)`.
#[test]
fn take_at_most_half() {
    let game = numbers(|n: usize| (n - n / 2..n).collect());
    assert_eq!(attempt(0..200, 0..1500, game), Found::Whole);
}

/// Codeforces 1194 D: lost at multiples of 3; but if 3 divides `k`, first reduce `n` modulo
/// `k + 1`, and `k` itself is won.
#[test]
fn one_two_k_game() {
    let game = wins(|[k, n]: [usize; 2]| {
        [1, 2, k].into_iter().filter_map(|take| Some([k, n.checked_sub(take)?])).collect()
    });
    assert_eq!(attempt(tuples([3..17, 0..60]), tuples([3..40, 0..200]), game), Found::Whole);
}
