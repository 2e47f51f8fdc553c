//! The search against `game_dp` and plain minimax, on random games.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use minimax::{alpha_beta, moves, moves_in, Outcome, Turn};
use rng::Rng;

type Game = Vec<Turn<Vec<usize>, i8>>;

/// Turns fall at random, some players are stuck, and payoffs include the extremes.
fn random_game(rng: &mut Rng, n: usize, has_cycles: bool) -> Game {
    let turn = |v: usize| {
        if v + 1 == n || rng.chance(0.25) {
            let any = rng.range(-128..=127);
            return Turn::End(rng.pick(&[any, any, any / 50, any / 50, i8::MIN, i8::MAX]));
        }
        let len = if rng.chance(0.03) { 0 } else { rng.range(1..=4) };
        let moves = rng.vec(len, if has_cycles { 0..n } else { v + 1..n.min(v + 12) });
        rng.pick(&[Turn::First(moves.clone()), Turn::Second(moves)])
    };
    (0..n).map(turn).collect()
}

#[test]
fn exact_search_agrees_with_game_dp_whatever_the_memory_order_and_bounds() {
    let mut rng = Rng::new(1);
    for round in 0..400 {
        let n = rng.range(1..50);
        let game = random_game(&mut rng, n, false);
        let rules = |v: usize| game[v].clone();
        let mut plain = game_dp::by_turns(n, rules);
        let around = |value: i8| {
            value.saturating_sub(rng.pick(&[0, 1, 127]))
                ..=value.saturating_add(rng.pick(&[0, 1, 127]))
        };
        let bounds: Vec<_> = (0..n).map(|v| plain.value(v)).map(around).collect();
        let order = rng.vec(n, i64::MIN..=i64::MAX);
        let bytes = [0, 300, 1 << 20][round % 3];
        let mut bare = alpha_beta(rules).with_memory(bytes);
        let guided = alpha_beta(rules).with_memory(bytes).with_order(|&v| order[v]);
        let mut guided = guided.with_bounds(|&v| bounds[v].clone());
        for v in 0..n {
            assert_eq!([bare.value(v), guided.value(v)], [plain.value(v); 2]);
            assert_eq!(bare.best_move(v), plain.best_move(v));
            assert_eq!(bare.outcome(v), plain.outcome(v));
            assert_eq!(guided.winning_move(v), plain.winning_move(v));
            let line = std::iter::successors(Some(v), |&v| plain.best_move(v)).skip(1);
            assert!(line.eq(guided.best_line(v)));
        }
    }
}

fn to_depth(game: &Game, guesses: &[i8], v: usize, depth: usize) -> i8 {
    let value = |&next: &usize| to_depth(game, guesses, next, depth - 1);
    match &game[v] {
        Turn::End(payoff) => *payoff,
        Turn::First(moves) | Turn::Second(moves) if depth == 0 && !moves.is_empty() => guesses[v],
        Turn::First(moves) => moves.iter().map(value).max().unwrap_or(i8::MIN),
        Turn::Second(moves) => moves.iter().map(value).min().unwrap_or(i8::MAX),
    }
}

#[test]
fn limited_search_agrees_with_plain_minimax() {
    let mut rng = Rng::new(2);
    for round in 0..400 {
        let game = random_game(&mut rng, 25, round % 2 == 0);
        let mut solver = alpha_beta(|v: usize| game[v].clone()).with_memory(rng.pick(&[0, 9999]));
        for depth in 0..7 {
            let guesses = rng.vec(25, -20..=20);
            let found = solver.to_depth(0, depth, |&v| guesses[v]);
            assert_eq!(found.value, to_depth(&game, &guesses, 0, depth));
            if found.is_exact {
                let extremes = [i8::MIN, i8::MAX].map(|all| to_depth(&game, &[all; 25], 0, depth));
                assert_eq!(extremes, [found.value; 2]);
            }
            let mut v = 0;
            for (played, &next) in (1..).zip(&found.line) {
                assert!(matches!(&game[v], Turn::First(m) | Turn::Second(m) if m.contains(&next)));
                assert_eq!(to_depth(&game, &guesses, next, found.depth - played), found.value);
                v = next;
            }
            assert_eq!(to_depth(&game, &guesses, v, 0), found.value);
        }
    }
}

#[test]
fn the_clock_allows_one_move_at_least_and_the_whole_game_at_most() {
    let mut rng = Rng::new(3);
    for _ in 0..100 {
        let game = random_game(&mut rng, 40, false);
        let mut solver = alpha_beta(|v: usize| game[v].clone());
        let hurried = solver.for_time(0, Duration::ZERO, |_| 0);
        assert_eq!((hurried.depth, hurried.value), (1, to_depth(&game, &[0; 40], 0, 1)));
        let leisurely = solver.for_time(0, Duration::MAX, |_| 0);
        assert!(leisurely.is_exact);
        assert_eq!(leisurely.value, solver.value(0));
    }
}

#[test]
fn positions_whose_hashes_all_collide_are_told_apart() {
    #[derive(Clone, PartialEq, Eq)]
    struct Colliding(usize);
    impl std::hash::Hash for Colliding {
        fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
    }
    let mut rng = Rng::new(4);
    for _ in 0..200 {
        let game = random_game(&mut rng, 30, false);
        let mut solver = alpha_beta(|Colliding(v)| match game[v].clone() {
            Turn::First(moves) => Turn::First(moves.into_iter().map(Colliding)),
            Turn::Second(moves) => Turn::Second(moves.into_iter().map(Colliding)),
            Turn::End(payoff) => Turn::End(payoff),
        });
        assert_eq!(solver.value(Colliding(0)), game_dp::by_turns(30, |v| game[v].clone()).value(0));
    }
}

#[test]
fn a_long_game_needs_no_stack() {
    let mut game = alpha_beta(|(stones, first): (u32, bool)| {
        let moves = (stones.saturating_sub(2)..stones).rev().map(move |left| (left, !first));
        match (stones, first) {
            (0, _) => Turn::End(Outcome::win_if(!first)),
            (_, true) => Turn::First(moves),
            (_, false) => Turn::Second(moves),
        }
    });
    assert_eq!(game.value((150_000, true)), Outcome::Lose);
    assert_eq!(game.best_line((150_000, true)).len(), 100_000);
}

#[test]
#[should_panic(expected = "minimax: play returns to a position")]
fn a_cycle_panics() {
    alpha_beta(|n: u32| Turn::<_, i32>::First([if n == 99 { 40 } else { n + 1 }])).value(0);
}

#[test]
#[should_panic(expected = "minimax: a value lies outside its bounds")]
fn wrong_bounds_panic() {
    alpha_beta(|_: u8| Turn::<[u8; 0], _>::End(9)).with_bounds(|_| 0..=5).value(0);
}

#[test]
fn rules_may_be_loops_or_borrowed_lists_and_may_hold_an_rc() {
    // Take 1 or 2 stones.
    let lists = [vec![], vec![0], vec![1, 0], vec![2, 1], vec![3, 2]];
    let asked = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&asked);
    let note = move |n: usize| {
        log.borrow_mut().push(n);
        n
    };
    let was_asked = || asked.take().contains(&4);
    let looped = |n| moves(|go| lists[note(n)].iter().for_each(|&next| go(next)));
    let rules = |n| if n < 2 { Turn::End(n) } else { Turn::First(looped(n)) };
    assert!(alpha_beta(rules).value(4) == 1 && was_asked());
    let rules = |n| if n < 2 { Turn::End(n) } else { Turn::Second(moves_in(&lists[note(n)])) };
    assert!(alpha_beta(rules).value(4) == 0 && was_asked());
}
