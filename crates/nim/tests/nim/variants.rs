//! The variants that are played with piles.

use std::collections::HashMap;

use nim::{bounded, fibonacci, moore, staircase, wythoff, Outcome, Take};
use rng::Rng;

/// Searches all positions of `len` piles below `limit`. `solve` gives the outcome that is claimed,
/// and the position after the winning move.
fn agrees_with_search(
    len: u32,
    limit: u64,
    is_move: impl Fn(&[u64], &[u64]) -> bool,
    solve: impl Fn(&[u64]) -> (Outcome, Option<Vec<u64>>),
) {
    // A move lowers the code, so the lost positions that it can reach are known by then.
    let mut lost: Vec<Vec<u64>> = Vec::new();
    for code in 0..limit.pow(len) {
        let piles: Vec<_> = (0..len).map(|i| code / limit.pow(i) % limit).collect();
        let wins = lost.iter().any(|next| is_move(&piles, next));
        let (outcome, next) = solve(&piles);
        assert_eq!((outcome, next.is_some()), (Outcome::win_if(wins), wins), "{piles:?}");
        match next {
            Some(next) => assert!(is_move(&piles, &next) && lost.contains(&next), "{piles:?}"),
            None => lost.push(piles),
        }
    }
}

/// The positive amounts by which piles shrink, if none grows.
fn taken(from: &[u64], to: &[u64]) -> Option<Vec<u64>> {
    from.iter().zip(to).filter(|(a, b)| a != b).map(|(a, b)| a.checked_sub(*b)).collect()
}

fn after(piles: &[u64], takes: &[Take<u64>]) -> Vec<u64> {
    let mut piles = piles.to_vec();
    for take in takes {
        assert!(take.stones > 0);
        piles[take.pile] -= take.stones;
    }
    piles
}

#[test]
fn bounded_take() {
    for most in (0..6).chain([u64::MAX]) {
        let is_move = |from: &[u64], to: &[u64]| {
            taken(from, to).is_some_and(|taken| taken.len() == 1 && taken[0] <= most)
        };
        agrees_with_search(3, 8, is_move, |piles| {
            let next = bounded::winning_move(piles, most).map(|take| after(piles, &[take]));
            (bounded::outcome(piles, most), next)
        });
    }
}

#[test]
fn moores_nim() {
    for (len, limit) in [(0, 1), (3, 10), (4, 8), (5, 4)] {
        for most in (1..5).chain([usize::MAX]) {
            let is_move = |from: &[u64], to: &[u64]| {
                taken(from, to).is_some_and(|taken| (1..=most).contains(&taken.len()))
            };
            agrees_with_search(len, limit, is_move, |piles| {
                let next = moore::winning_move(piles, most).map(|takes| after(piles, &takes));
                (moore::outcome(piles, most), next)
            });
        }
    }
}

#[test]
fn moores_nim_on_the_largest_piles() {
    let mut rng = Rng::new(1);
    for most in 1..30 {
        let piles = rng.vec(25, 0..=u64::MAX);
        let takes = moore::winning_move(&piles, most).unwrap();
        assert!(takes.len() <= most);
        assert_eq!(moore::outcome(&after(&piles, &takes), most), Outcome::Lose);
    }
    assert_eq!(moore::winning_move(&[i64::MAX; 3], 2), None);
}

#[test]
fn stairs() {
    fn shift(steps: &[u64], take: Take<u64>) -> Vec<u64> {
        let mut steps = after(steps, &[take]);
        steps[take.pile - 1] += take.stones;
        steps
    }

    fn wins(steps: Vec<u64>, known: &mut HashMap<Vec<u64>, bool>) -> bool {
        if let Some(&wins) = known.get(&steps) {
            return wins;
        }
        let mut moves = (1..steps.len())
            .flat_map(|pile| (1..=steps[pile]).map(move |stones| Take { pile, stones }));
        let can_win = moves.any(|take| !wins(shift(&steps, take), known));
        assert_eq!(staircase::outcome(&steps), Outcome::win_if(can_win), "{steps:?}");
        let reply = staircase::winning_move(&steps).map(|take| wins(shift(&steps, take), known));
        assert_eq!(reply, can_win.then_some(false), "{steps:?}");
        known.insert(steps, can_win);
        can_win
    }

    let mut known = HashMap::new();
    for len in 0..=5 {
        for code in 0..4u64.pow(len) {
            wins((0..len).map(|i| code / 4u64.pow(i) % 4).collect(), &mut known);
        }
    }
}

#[test]
fn wythoffs_game() {
    let is_move = |from: &[u64], to: &[u64]| match taken(from, to).as_deref() {
        Some([_]) => true,
        Some([a, b]) => a == b,
        _ => false,
    };
    agrees_with_search(2, 80, is_move, |piles| {
        let (a, b) = (piles[0], piles[1]);
        (wythoff::outcome(a, b), wythoff::winning_move(a, b).map(|(x, y)| vec![a - x, b - y]))
    });
}

/// 1, 2, 3, 5, and so on, as far as `u64` goes.
fn fibonacci_numbers() -> Vec<u64> {
    let next = |&(a, b): &(u64, u64)| Some((b, a.checked_add(b)?));
    std::iter::successors(Some((1, 1)), next).map(|pair| pair.1).collect()
}

/// The indices of the terms in the greedy sum of `numbers` that makes `n`, from the largest down.
fn zeckendorf(mut n: u64, numbers: &[u64]) -> Vec<usize> {
    let fits = |&i: &usize| n.checked_sub(numbers[i]).map(|rest| n = rest).is_some();
    (0..numbers.len()).rev().filter(fits).collect()
}

#[test]
fn wythoffs_game_on_the_largest_piles() {
    let numbers = fibonacci_numbers();
    // In a lost pair, the smaller pile ends at an even index, and the larger is its shift by one.
    let is_lost = |a: u64, b: u64| {
        let [lower, upper] = [a.min(b), a.max(b)].map(|pile| zeckendorf(pile, &numbers));
        lower.last().map_or(true, |i| i % 2 == 0) && lower.iter().map(|i| i + 1).eq(upper)
    };
    let check = |a, b| {
        assert_eq!(wythoff::outcome(a, b), Outcome::win_if(!is_lost(a, b)), "{a} {b}");
        match wythoff::winning_move(a, b) {
            Some((x, y)) => assert!((x == y || x.min(y) == 0) && is_lost(a - x, b - y), "{a} {b}"),
            None => assert!(is_lost(a, b), "{a} {b}"),
        }
    };
    // At a Fibonacci number, nφ is closest to an integer.
    let mut piles: Vec<_> = numbers.iter().flat_map(|&n| [n - 1, n, n + 1]).collect();
    piles.extend(Rng::new(2).vec(2000, 0..=u64::MAX).into_iter().chain([u64::MAX]));
    for (i, &n) in piles.iter().enumerate() {
        check(n, u64::MAX);
        check(n, piles[i.saturating_sub(3)]);
        if n < 7_000_000_000_000_000_000 {
            let (a, b) = wythoff::losing_pair(n);
            assert!(b - a == n && is_lost(a, b), "{n}");
            [(a, b), (a + 1, b), (a, b + 1), (b + 1, a + 1)]
                .into_iter()
                .for_each(|(a, b)| check(a, b));
        }
    }
}

#[test]
fn fibonacci_nim() {
    const N: usize = 150;
    let mut wins = [[false; N]; N];
    for stones in 0..N {
        for most in 0..N {
            let best = (1..=most.min(stones)).find(|k| !wins[stones - k][(2 * k).min(N - 1)]);
            wins[stones][most] = best.is_some();
            let (stones, most) = (stones as u64, most as u64);
            assert_eq!(fibonacci::winning_move(stones, most), best.map(|k| k as u64));
            assert_eq!(fibonacci::outcome(stones, most), Outcome::win_if(best.is_some()));
        }
    }
    let numbers = fibonacci_numbers();
    for stones in numbers.iter().flat_map(|&n| [n, n + 1, u64::MAX - n + 1]) {
        let least = zeckendorf(stones, &numbers).last().map(|&i| numbers[i]);
        assert_eq!(fibonacci::winning_move(stones, u64::MAX), least);
    }
}

#[test]
#[should_panic(expected = "nim: the limit of a move is negative")]
fn a_negative_limit_panics() {
    bounded::outcome(&[1], -1);
}

#[test]
#[should_panic(expected = "nim: pile 2 is negative")]
fn a_negative_even_step_panics() {
    staircase::outcome(&[0, 1, -1]);
}

#[test]
#[should_panic(expected = "nim: Wythoff's pair 8000000000000000000 does not fit")]
fn a_pair_beyond_64_bits_panics() {
    wythoff::losing_pair(8_000_000_000_000_000_000);
}
