//! Rules as loops against the same rules as iterators.

use std::hint::black_box;

use game_dp::moves;
use sente_tests::bench::{self, Comparison};

fn main() {
    let rows = [word_chain(), card_pairs()].into_iter().chain(kayles());
    bench::print_table(&Vec::from_iter(rows));
}

/// Each player says an unused word that may follow the last one.
fn word_chain() -> Comparison {
    let n = black_box(20);
    let mut rng = fastrand::Rng::with_seed(278);
    let follows: Vec<Vec<bool>> =
        (0..=n).map(|last| (0..n).map(|_| last == n || rng.bool()).collect()).collect();
    let follows = &follows;
    let loops = |[used, last]: [usize; 2]| {
        moves(|go| {
            for (word, &fits) in follows[last].iter().enumerate() {
                if used >> word & 1 == 0 && fits {
                    go([used | 1 << word, word]);
                }
            }
        })
    };
    let iterators = |[used, last]: [usize; 2]| {
        let words = follows[last].iter().enumerate();
        let words = words.filter(move |&(word, &fits)| used >> word & 1 == 0 && fits);
        words.map(move |(word, _)| [used | 1 << word, word])
    };
    let starts = || (0..n).map(|word| [1 << word, word]);
    bench::closures(
        "A chain of 20 words, who wins: loops / iterators",
        || {
            let mut game = game_dp::impartial([1 << n, n + 1], loops);
            starts().filter(|&start| game.outcome(start).is_win()).count()
        },
        || {
            let mut game = game_dp::impartial([1 << n, n + 1], iterators);
            starts().filter(|&start| game.outcome(start).is_win()).count()
        },
    )
}

/// Each player takes two cards of one colour, and scores the first.
fn card_pairs() -> Comparison {
    let n = black_box(20);
    let mut rng = fastrand::Rng::with_seed(354);
    let colours = &Vec::from_iter((0..n).map(|_| rng.u8(0..2)));
    let has = |left: usize, card: usize| left >> card & 1 == 1;
    let loops = |left: usize| {
        moves(|go| {
            for i in (0..n).filter(|&i| has(left, i)) {
                for j in (0..i).filter(|&j| has(left, j) && colours[i] == colours[j]) {
                    go((left ^ 1 << i ^ 1 << j, i as i32));
                }
            }
        })
    };
    let iterators = |left: usize| {
        (0..n).filter(move |&i| has(left, i)).flat_map(move |i| {
            let partners = (0..i).filter(move |&j| has(left, j) && colours[i] == colours[j]);
            partners.map(move |j| (left ^ 1 << i ^ 1 << j, i as i32))
        })
    };
    bench::closures(
        "Pairs of 20 cards, the lead: loops / iterators",
        || game_dp::scored(1 << n, loops).lead((1 << n) - 1),
        || game_dp::scored(1 << n, iterators).lead((1 << n) - 1),
    )
}

fn kayles() -> [Comparison; 2] {
    let last = black_box(5000);
    let loops = |n: usize| {
        moves(|go| {
            for pins in 1..n.min(2) + 1 {
                for left in 0..n - pins + 1 {
                    go([left, n - pins - left]);
                }
            }
        })
    };
    let iterators = |n: usize| {
        (1..n.min(2) + 1)
            .flat_map(move |pins| (0..n - pins + 1).map(move |left| [left, n - pins - left]))
    };
    let table = grundy::bottom_up(last + 1);
    [
        bench::closures(
            "Kayles to 5,000, memoised: loops / iterators",
            || grundy::splitting(last + 1, loops).get(last),
            || grundy::splitting(last + 1, iterators).get(last),
        ),
        bench::closures(
            "Kayles to 5,000, bottom-up: loops / iterators",
            || grundy::splitting(table, loops).get(last),
            || grundy::splitting(table, iterators).get(last),
        ),
    ]
}
