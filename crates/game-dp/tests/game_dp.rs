//! Each solver against a search of the whole game tree, on random games.

use std::cell::RefCell;
use std::rc::Rc;

use game_dp::{bottom_up, moves, moves_in, Hashed, Outcome, Payoff, Turn};
use rng::Rng;

const POSITIONS: usize = 12;

/// Up to three moves to smaller positions.
fn random_moves(rng: &mut Rng, from: usize) -> Vec<usize> {
    (0..rng.range(0..=from.min(3))).map(|_| rng.range(0..from)).collect()
}

#[test]
fn impartial_games() {
    fn wins(moves: &[Vec<usize>], from: usize) -> bool {
        moves[from].iter().any(|&next| !wins(moves, next))
    }
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let moves: Vec<_> = (0..POSITIONS).map(|from| random_moves(&mut rng, from)).collect();
        let mut game = game_dp::impartial(POSITIONS, |from| moves[from].iter().copied());
        for from in (0..POSITIONS).rev() {
            assert_eq!(game.outcome(from), Outcome::win_if(wins(&moves, from)));
            let expected = moves[from].iter().copied().find(|&next| !wins(&moves, next));
            assert_eq!(game.winning_move(from), expected);
        }
    }
}

#[test]
fn scored_games() {
    /// The totals of the player to move and of the opponent, and the move that gives them.
    fn play(moves: &[Vec<(usize, i64)>], from: usize) -> (i64, i64, Option<usize>) {
        let lines = moves[from].iter().map(|&(next, points)| {
            let (theirs, mine, _) = play(moves, next);
            (mine + points, theirs, Some(next))
        });
        lines.min_by_key(|(mine, theirs, _)| theirs - mine).unwrap_or((0, 0, None))
    }
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let mut moves = vec![vec![]; POSITIONS];
        for (from, moves) in moves.iter_mut().enumerate() {
            moves
                .extend(random_moves(&mut rng, from).iter().map(|&next| (next, rng.range(-5..=5))));
        }
        let mut game = game_dp::scored(Hashed, |from: usize| moves[from].iter().copied());
        for from in (0..POSITIONS).rev() {
            let (mine, theirs, best) = play(&moves, from);
            assert_eq!((game.lead(from), game.best_move(from)), (mine - theirs, best));
            let outcome =
                if mine == theirs { Outcome::Draw } else { Outcome::win_if(mine > theirs) };
            assert_eq!((game.value(from), game.outcome(from)), (mine - theirs, outcome));
            assert_eq!(game.winning_move(from), best.filter(|_| mine > theirs));
        }
    }
}

fn games_by_turns<V: Payoff + Sync + std::fmt::Debug>(payoffs: &[V]) {
    fn play<V: Payoff>(rules: &[Turn<Vec<usize>, V>], from: usize) -> (V, Option<usize>) {
        let line = |&next: &usize| (play(rules, next).0, Some(next));
        match &rules[from] {
            Turn::First(moves) => {
                moves.iter().rev().map(line).max_by_key(|line| line.0).unwrap_or((V::WORST, None))
            }
            Turn::Second(moves) => {
                moves.iter().map(line).min_by_key(|line| line.0).unwrap_or((V::BEST, None))
            }
            Turn::End(payoff) => (*payoff, None),
        }
    }
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let turn = |from| match rng.range(0..3) {
            0 if from > 2 => Turn::First(random_moves(&mut rng, from)),
            1 if from > 2 => Turn::Second(random_moves(&mut rng, from)),
            _ => Turn::End(payoffs[rng.range(0..payoffs.len())]),
        };
        let rules: Vec<_> = (0..POSITIONS).map(turn).collect();
        let mut game = game_dp::by_turns(POSITIONS, |from| rules[from].clone());
        for from in (0..POSITIONS).rev() {
            assert_eq!((game.value(from), game.best_move(from)), play(&rules, from));
        }
    }
}

#[test]
fn games_by_turns_for_an_outcome() {
    games_by_turns(&[Outcome::Lose, Outcome::Draw, Outcome::Win]);
}

#[test]
fn games_by_turns_for_a_score() {
    games_by_turns(&[i8::MIN, -3, 0, 1, 5, i8::MAX]);
}

#[test]
fn a_long_game() {
    let mut game = game_dp::impartial(1_000_000, |n| n.checked_sub(1));
    assert_eq!(game.winning_move(999_999), Some(999_998));
}

#[test]
#[should_panic(expected = "a state depends on itself")]
fn a_game_with_a_cycle_panics() {
    game_dp::impartial(3, |n| [(n + 1) % 3]).outcome(0);
}

#[test]
fn misere_games() {
    fn wins(moves: &[Vec<usize>], from: usize) -> bool {
        moves[from].is_empty() || moves[from].iter().any(|&next| !wins(moves, next))
    }
    let mut rng = Rng::new(4);
    for _ in 0..300 {
        let moves: Vec<_> = (0..POSITIONS).map(|from| random_moves(&mut rng, from)).collect();
        let mut game = game_dp::misere(bottom_up(POSITIONS), |from| moves[from].iter().copied());
        for from in rng.permutation(POSITIONS) {
            assert_eq!(game.outcome(from), Outcome::win_if(wins(&moves, from)));
            let expected = moves[from].iter().copied().find(|&next| !wins(&moves, next));
            assert_eq!(game.winning_move(from), expected);
        }
    }
}

#[test]
fn tables_agree_with_solving_on_demand() {
    let mut rng = Rng::new(5);
    for n in 1..20 {
        let row = rng.vec(n, -9..=9i64);
        let moves = |[l, r]: [usize; 2]| {
            game_dp::moves_if(l < r, || [([l + 1, r], row[l]), ([l, r - 1], row[r - 1])])
        };
        let mut table = game_dp::scored(bottom_up([n + 3, n + 1]).descending(0), moves);
        let mut memoised = game_dp::scored([n + 3, n + 1], moves);
        for _ in 0..50 {
            let at = [rng.range(0..n + 3), rng.range(0..=n)];
            assert_eq!(table.lead(at), memoised.lead(at));
            assert_eq!(table.best_move(at), memoised.best_move(at));
        }
    }
}

#[test]
fn ranges_agree_with_their_moves() {
    let mut rng = Rng::new(6);
    for n in 0..100 {
        let mut range = |from: usize| rng.range(0..=from)..rng.range(0..=from);
        let ranges: Vec<_> = (0..n).map(|from| [range(from), range(from)]).collect();
        let fast = game_dp::over_ranges(n, |from| ranges[from].clone());
        let mut plain =
            game_dp::impartial(n, |from| ranges[from].clone().into_iter().flat_map(Iterator::rev));
        for from in 0..n {
            assert_eq!(fast.outcome(from), plain.outcome(from));
            assert_eq!(fast.winning_move(from), plain.winning_move(from));
        }
    }
}

#[test]
#[should_panic(expected = "[1, 0] has a move to [0, 2], which is not earlier")]
fn a_move_out_of_the_table_panics() {
    game_dp::impartial(bottom_up([2, 2]), |[i, _]| (i > 0).then_some([0, 2])).outcome([1, 1]);
}

#[test]
#[should_panic(expected = "game-dp: 3 is outside the shape 3")]
fn a_position_out_of_the_table_panics() {
    game_dp::impartial(bottom_up(3), |n| n.checked_sub(1)).outcome(3);
}

#[test]
#[should_panic(expected = "0 has a move to 0, which is not earlier")]
fn a_range_must_be_smaller() {
    game_dp::over_range(3, |n| 0..n + 1);
}

#[test]
fn the_outcome_of_a_score_is_that_of_a_game_played_for_its_sign() {
    let mut rng = Rng::new(9);
    for _ in 0..300 {
        let lists = Vec::from_iter((0..POSITIONS).map(|from| random_moves(&mut rng, from)));
        let (kinds, scores) = (rng.vec(POSITIONS, 0..3), rng.vec(POSITIONS, -2..=2_i32));
        let signs = [Outcome::Lose, Outcome::Lose, Outcome::Draw, Outcome::Win, Outcome::Win];
        fn turn<V>(kind: u8, list: &[usize], payoff: V) -> Turn<Vec<usize>, V> {
            match kind {
                0 => Turn::First(list.to_vec()),
                1 => Turn::Second(list.to_vec()),
                _ => Turn::End(payoff),
            }
        }
        let mut scored = game_dp::by_turns(POSITIONS, |v| turn(kinds[v], &lists[v], scores[v]));
        let sign = |v: usize| signs[(scores[v] + 2) as usize];
        let mut signed = game_dp::by_turns(POSITIONS, |v| turn(kinds[v], &lists[v], sign(v)));
        for (v, &kind) in kinds.iter().enumerate() {
            let outcome = signed.value(v);
            assert_eq!([scored.outcome(v), signed.outcome(v)], [outcome; 2]);
            let wins = matches!((kind, outcome), (0, Outcome::Win) | (1, Outcome::Lose));
            assert_eq!(scored.winning_move(v), scored.best_move(v).filter(|_| wins));
            assert_eq!(signed.winning_move(v), signed.best_move(v).filter(|_| wins));
        }
    }
}

#[test]
fn rules_may_be_loops_or_borrowed_lists_and_may_hold_an_rc() {
    // Take 1 or 2 stones.
    let lists = [vec![], vec![0], vec![1, 0], vec![2, 1], vec![3, 2]];
    let paid = lists.clone().map(|list| Vec::from_iter(list.into_iter().map(|next| (next, 1))));
    let ranges = [0, 1, 2, 3, 4].map(|n: usize| Vec::from_iter(Some(n.saturating_sub(2)..n)));
    let asked = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&asked);
    let note = move |n: usize| {
        log.borrow_mut().push(n);
        n
    };
    let was_asked = || asked.take().contains(&4);
    let looped = |n| moves(|go| lists[note(n)].iter().for_each(|&next| go(next)));
    let borrowed = |n| moves_in(&lists[note(n)]);

    assert!(game_dp::impartial(5, looped).winning_move(4) == Some(3) && was_asked());
    assert!(game_dp::impartial(bottom_up(5), borrowed).winning_move(4) == Some(3) && was_asked());
    assert!(game_dp::misere(Hashed, looped).outcome(4) == Outcome::Lose && was_asked());
    assert!(game_dp::misere(5, borrowed).outcome(4) == Outcome::Lose && was_asked());

    let rules = |n| if n < 2 { Turn::End(n) } else { Turn::First(looped(n)) };
    assert!(game_dp::by_turns(5, rules).value(4) == 1 && was_asked());
    let rules = |n| if n < 2 { Turn::End(n) } else { Turn::Second(borrowed(n)) };
    assert!(game_dp::by_turns(5, rules).value(4) == 0 && was_asked());

    let rules = |n| moves(|go| paid[note(n)].iter().for_each(|&pair| go(pair)));
    assert!(game_dp::scored(5, rules).value(4) == 1 && was_asked());
    assert!(game_dp::scored(5, |n| moves_in(&paid[note(n)])).value(4) == 1 && was_asked());

    let rules = |n: usize| moves(|go| go(n.saturating_sub(2)..note(n)));
    assert!(game_dp::over_ranges(5, rules).winning_move(4) == Some(3) && was_asked());
    let rules = |n| moves_in(&ranges[note(n)]);
    assert!(game_dp::over_ranges(5, rules).winning_move(4) == Some(3) && was_asked());
}
