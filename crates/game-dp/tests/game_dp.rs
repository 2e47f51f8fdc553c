//! Each solver against a search of the whole game tree, on random games.

use fastrand::Rng;
use game_dp::{Hashed, Outcome, Payoff, Turn};

const POSITIONS: usize = 12;

/// Up to three moves to smaller positions.
fn random_moves(rng: &mut Rng, from: usize) -> Vec<usize> {
    (0..rng.usize(..=from.min(3))).map(|_| rng.usize(..from)).collect()
}

#[test]
fn impartial_games() {
    fn wins(moves: &[Vec<usize>], from: usize) -> bool {
        moves[from].iter().any(|&next| !wins(moves, next))
    }
    let mut rng = Rng::with_seed(1);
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
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let mut moves = vec![vec![]; POSITIONS];
        for (from, moves) in moves.iter_mut().enumerate() {
            moves.extend(random_moves(&mut rng, from).iter().map(|&next| (next, rng.i64(-5..=5))));
        }
        let mut game = game_dp::scored(Hashed, |from: usize| moves[from].iter().copied());
        for from in (0..POSITIONS).rev() {
            let (mine, theirs, best) = play(&moves, from);
            assert_eq!((game.lead(from), game.best_move(from)), (mine - theirs, best));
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
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let turn = |from| match rng.u8(..3) {
            0 if from > 2 => Turn::First(random_moves(&mut rng, from)),
            1 if from > 2 => Turn::Second(random_moves(&mut rng, from)),
            _ => Turn::End(payoffs[rng.usize(..payoffs.len())]),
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
