//! Every solver against a search that plays forwards, to a depth that no best play exceeds.

use std::cell::RefCell;
use std::rc::Rc;

use retrograde::Outcome::{self, Draw, Lose, Win};
use retrograde::Player::{Maximiser, Minimiser};
use retrograde::{moves, moves_in, Hashed, Turn};
use rng::Rng;

fn random_edges(rng: &mut Rng, n: usize) -> Vec<(usize, usize)> {
    (0..rng.range(0..=3 * n)).map(|_| (rng.range(0..n), rng.range(0..n))).collect()
}

fn random_turns<M, V>(
    rng: &mut Rng,
    moves: Vec<M>,
    payoff: impl Fn(&mut Rng) -> V,
) -> Vec<Turn<M, V>> {
    let turn = |moves| match rng.range(0..7) {
        0..=2 => Turn::First(moves),
        3..=5 => Turn::Second(moves),
        _ => Turn::End(payoff(rng)),
    };
    moves.into_iter().map(turn).collect()
}

fn lists<T>(n: usize, moves: impl IntoIterator<Item = (usize, T)>) -> Vec<Vec<T>> {
    let mut lists = Vec::from_iter((0..n).map(|_| Vec::new()));
    moves.into_iter().for_each(|(from, next)| lists[from].push(next));
    lists
}

fn moves_of<T, V>(turn: &Turn<Vec<T>, V>) -> &[T] {
    match turn {
        Turn::First(moves) | Turn::Second(moves) => moves,
        Turn::End(_) => &[],
    }
}

/// Each outcome, and the least depth of search at which it is not a draw.
fn deepen(n: usize, step: impl Fn(&[Outcome], usize) -> Outcome) -> Vec<(Outcome, Option<usize>)> {
    let (mut outcomes, mut lengths) = (vec![Draw; n], vec![None; n]);
    for depth in 0..=n {
        outcomes = (0..n).map(|v| step(&outcomes, v)).collect();
        for v in (0..n).filter(|&v| outcomes[v] != Draw) {
            lengths[v].get_or_insert(depth);
        }
    }
    outcomes.into_iter().zip(lengths).collect()
}

#[test]
fn impartial_games_agree_with_search() {
    let mut rng = Rng::new(1);
    for round in 0..2000 {
        let n = if round % 400 == 0 { 800 } else { rng.range(1..=12) };
        let edges = random_edges(&mut rng, n);
        let moves = lists(n, edges.iter().copied());
        let truth = deepen(n, |seen, v| moves[v].iter().map(|&to| -seen[to]).fold(Lose, Ord::max));
        let check = |v: usize, outcome: Outcome, length: Option<usize>, next: Option<usize>| {
            assert_eq!((outcome, length), truth[v], "{edges:?} from {v}");
            assert_eq!(next.is_none(), moves[v].is_empty());
            if let Some(next) = next {
                assert!(moves[v].contains(&next));
                assert_eq!(truth[next], (-outcome, length.map(|length| length - 1)));
            }
        };
        let game = retrograde::outcomes(n, &edges);
        (0..n).for_each(|v| check(v, game.outcome(v), game.length(v), game.best_move(v)));
        let winning = |v: usize, best: Option<usize>| best.filter(|_| truth[v].0 == Win);
        (0..n).for_each(|v| assert_eq!(game.winning_move(v), winning(v, game.best_move(v))));
        let start = rng.range(0..n);
        let mut game = retrograde::impartial(Hashed, [start, start], |v: usize| moves[v].clone());
        for &v in moves[start].iter().chain([&start]) {
            check(v, game.outcome(v), game.length(v), game.best_move(v));
            assert_eq!(game.winning_move(v), winning(v, game.best_move(v)));
        }
    }
}

#[test]
fn games_solved_backwards_agree_with_stored_edges() {
    let mut rng = Rng::new(4);
    for round in 0..2000 {
        let shape = [if round % 400 == 0 { 200 } else { rng.range(1..=3) }, rng.range(1..=3), 2];
        let n = shape.iter().product();
        let edges = random_edges(&mut rng, n);
        let moves = lists(n, edges.iter().copied());
        let mut sources = lists(n, edges.iter().map(|&(from, to)| (to, from)));
        // A position where the game is over may be listed.
        for end in (0..n).filter(|&v| moves[v].is_empty()) {
            sources[rng.range(0..n)].push(end);
        }
        let stored = retrograde::outcomes(n, &edges);
        let flat = retrograde::backwards(n, |v| moves_in(&sources[v]), |v| moves[v].len());
        let cell = |v: usize| [v / 2 / shape[1], v / 2 % shape[1], v % 2];
        let number = |[i, j, k]: [usize; 3]| (i * shape[1] + j) * 2 + k;
        let predecessors = |at| moves_in(&sources[number(at)]).map(cell);
        let shaped = retrograde::backwards(shape, predecessors, |at| moves[number(at)].len());
        for (v, moves) in moves.iter().enumerate() {
            let (outcome, length, next) = (stored.outcome(v), stored.length(v), flat.best_move(v));
            assert_eq!((flat.outcome(v), flat.length(v)), (outcome, length), "{edges:?} from {v}");
            assert_eq!((shaped.outcome(cell(v)), shaped.length(cell(v))), (outcome, length));
            assert_eq!(shaped.best_move(cell(v)), next.map(cell));
            assert_eq!(flat.winning_move(v), next.filter(|_| outcome == Win));
            assert_eq!(next.is_none(), moves.is_empty());
            if let Some(next) = next {
                assert!(moves.contains(&next));
                let after = (stored.outcome(next), stored.length(next));
                assert_eq!(after, (-outcome, length.map(|length| length - 1)));
            }
        }
    }
}

#[test]
#[should_panic(expected = "retrograde: 2 has 1 moves, but is a predecessor 2 times")]
fn too_low_a_move_count_panics() {
    retrograde::backwards(3, |v| v + 1..3, |v| v.min(1));
}

#[test]
#[should_panic(expected = "retrograde: [0, 1] has 2 moves, but is a predecessor 1 times")]
fn too_high_a_move_count_panics() {
    retrograde::backwards([1, 2], |at| [at], |[_, j]| j + 1);
}

#[test]
#[should_panic(expected = "retrograde: a position has the index 2, which is outside 0..2")]
fn a_predecessor_outside_the_shape_panics() {
    retrograde::backwards([3, 2], |_| [[0, 2]], |_| 0);
}

#[test]
fn games_by_turns_agree_with_search() {
    let mut rng = Rng::new(2);
    for _ in 0..2000 {
        let n = rng.range(1..=12);
        let moves = lists(n, random_edges(&mut rng, n));
        let turns = random_turns(&mut rng, moves, |rng| rng.pick(&[Lose, Draw, Win]));
        let truth = deepen(n, |seen, v| match &turns[v] {
            Turn::First(moves) => moves.iter().map(|&to| seen[to]).fold(Lose, Ord::max),
            Turn::Second(moves) => moves.iter().map(|&to| seen[to]).fold(Win, Ord::min),
            Turn::End(outcome) => *outcome,
        });
        let mut game = retrograde::by_turns(n, rng.permutation(n), |v| turns[v].clone());
        for (v, &(outcome, length)) in truth.iter().enumerate() {
            assert_eq!((game.outcome(v), game.length(v)), (outcome, length), "{turns:?} from {v}");
            assert_eq!(game.best_move(v).is_none(), moves_of(&turns[v]).is_empty());
            let wins =
                matches!((&turns[v], outcome), (Turn::First(_), Win) | (Turn::Second(_), Lose));
            assert_eq!(game.winning_move(v), game.best_move(v).filter(|_| wins));
            assert_eq!(game.value(v), outcome);
            if let Some(next) = game.best_move(v) {
                assert!(moves_of(&turns[v]).contains(&next));
                assert_eq!(truth[next], (outcome, length.map(|length| length - 1)));
            }
        }
    }
}

type Weighted = Turn<Vec<(usize, u64)>, u64>;

fn search_scores(turns: &[Weighted]) -> Vec<Option<u64>> {
    let mut scores = vec![u64::MAX; turns.len()];
    for _ in 0..=turns.len() {
        let after = |&(to, weight): &(usize, u64)| scores[to].saturating_add(weight);
        let step = |turn: &Weighted| match turn {
            Turn::First(moves) => moves.iter().map(after).fold(0, Ord::max),
            Turn::Second(moves) => moves.iter().map(after).fold(u64::MAX, Ord::min),
            Turn::End(payoff) => *payoff,
        };
        scores = turns.iter().map(step).collect();
    }
    scores.into_iter().map(|score| (score < u64::MAX).then_some(score)).collect()
}

/// The scores are right, and stay so when either player is bound to the moves given.
fn check_scores(turns: &[Weighted], answers: &[(Option<u64>, Option<usize>)]) {
    let scores = Vec::from_iter(answers.iter().map(|answer| answer.0));
    assert_eq!(scores, search_scores(turns), "{turns:?}");
    for first_is_bound in [false, true] {
        let mut bound = turns.to_vec();
        for (turn, &(_, next)) in bound.iter_mut().zip(answers) {
            assert_eq!(next.is_none(), moves_of(turn).is_empty());
            if let (Turn::First(moves), true) | (Turn::Second(moves), false) =
                (turn, first_is_bound)
            {
                moves.retain(|&(to, _)| Some(to) == next);
                assert_eq!(next.is_none(), moves.is_empty());
            }
        }
        assert_eq!(scores, search_scores(&bound), "{turns:?}");
    }
}

#[test]
fn scores_agree_with_search() {
    let mut rng = Rng::new(3);
    for _ in 0..2000 {
        let (n, heaviest) = (rng.range(1..=9), rng.pick(&[0, 1, 20]));
        let edges = random_edges(&mut rng, n).into_iter();
        let edges = Vec::from_iter(edges.map(|(u, v)| (u, v, rng.range(0..=heaviest))));
        let moves = lists(n, edges.iter().map(|&(u, v, weight)| (u, (v, weight))));

        let game = retrograde::scores(n, &edges);
        let (mut turns, mut answers) = (Vec::new(), Vec::new());
        for (player, offset) in [(Minimiser, n), (Maximiser, 0)] {
            for (v, moves) in moves.iter().enumerate() {
                let moves = Vec::from_iter(moves.iter().map(|&(to, weight)| (to + offset, weight)));
                turns.push(match player {
                    _ if moves.is_empty() => Turn::End(0),
                    Minimiser => Turn::Second(moves),
                    Maximiser => Turn::First(moves),
                });
                let next = game.best_move(v, player).map(|to| to + offset);
                answers.push((game.score(v, player), next));
                assert_eq!(game.value(v, player), game.score(v, player));
            }
        }
        check_scores(&turns, &answers);

        let turns = random_turns(&mut rng, moves, |rng| rng.range(0..=heaviest));
        let mut game = retrograde::weighted(n, rng.permutation(n), |v| turns[v].clone());
        check_scores(&turns, &Vec::from_iter((0..n).map(|v| (game.score(v), game.best_move(v)))));
    }
}

#[test]
fn a_long_game_needs_no_stack() {
    let n = 2_000_000;
    assert_eq!(retrograde::impartial(n + 1, [n], |v| v.checked_sub(1)).length(n), Some(n));
}

#[test]
fn an_empty_game_is_solved() {
    let mut asked = 0;
    retrograde::impartial(0, [], |v| {
        asked += 1;
        [v]
    });
    assert_eq!(asked, 0);
}

const TOO_HEAVY: [(usize, usize, u64); 3] = [(0, 1, 1 << 63), (1, 2, 1 << 63), (0, 2, 7)];

#[test]
fn an_overflow_off_the_best_line_is_harmless() {
    assert_eq!(retrograde::scores(3, &TOO_HEAVY).score(0, Minimiser), Some(7));
}

#[test]
#[should_panic(expected = "retrograde: the score overflows u64")]
fn an_overflow_on_the_best_line_panics() {
    retrograde::scores(3, &TOO_HEAVY).score(0, Maximiser);
}

#[test]
#[should_panic(expected = "retrograde: the edge (0, 2) has a vertex outside 0..2")]
fn an_edge_out_of_range_panics() {
    retrograde::outcomes(2, &[(0, 2)]);
}

#[test]
#[should_panic(expected = "retrograde: the vertex 2 is outside 0..2")]
fn a_vertex_out_of_range_panics() {
    retrograde::scores(2, &[]).score(2, Minimiser);
}

#[test]
#[should_panic(expected = "retrograde: no start leads to this position")]
fn a_position_not_reached_panics() {
    retrograde::impartial(9, [4], |v| 0..v).outcome(5);
}

#[test]
fn rules_may_be_loops_or_borrowed_lists_and_may_hold_an_rc() {
    // Take 1 or 2 stones.
    let lists = [vec![], vec![0], vec![1, 0], vec![2, 1], vec![3, 2]];
    let paid = lists.clone().map(|list| Vec::from_iter(list.into_iter().map(|next| (next, 1))));
    let sources = [vec![1, 2], vec![2, 3], vec![3, 4], vec![4], vec![]];
    let asked = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&asked);
    let note = move |n: usize| {
        log.borrow_mut().push(n);
        n
    };
    let was_asked = || asked.take().contains(&4);
    let looped = |n| moves(|go| lists[note(n)].iter().for_each(|&next| go(next)));
    let borrowed = |n| moves_in(&lists[note(n)]);

    assert!(retrograde::impartial(5, [4], looped).winning_move(4) == Some(3) && was_asked());
    assert!(retrograde::impartial(5, [4], borrowed).winning_move(4) == Some(3) && was_asked());

    assert!(
        retrograde::by_turns(5, [4], |n| Turn::Second(looped(n))).value(4) == Win && was_asked()
    );
    assert!(
        retrograde::by_turns(5, [4], |n| Turn::First(borrowed(n))).value(4) == Lose && was_asked()
    );

    let rules = |n| Turn::First(moves(|go| paid[note(n)].iter().for_each(|&pair| go(pair))));
    assert!(retrograde::weighted(5, [4], rules).value(4) == Some(4) && was_asked());
    let rules = |n| Turn::First(moves_in(&paid[note(n)]));
    assert!(retrograde::weighted(5, [4], rules).value(4) == Some(4) && was_asked());

    let before = |n| moves(|go| sources[note(n)].iter().for_each(|&from| go(from)));
    assert!(retrograde::backwards(5, before, |n| n.min(2)).length(4) == Some(3) && was_asked());
    let before = |n| moves_in(&sources[note(n)]);
    assert!(retrograde::backwards(5, before, |n| n.min(2)).length(4) == Some(3) && was_asked());
}
