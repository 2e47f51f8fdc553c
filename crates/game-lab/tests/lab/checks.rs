use game_lab::{check_rule, check_splitting_strategy, check_strategy, heaps, tuples, Fault, Plays};
use rng::Rng;

#[test]
fn the_counterexample_is_the_smallest() {
    let wrong = check_rule(tuples([0..9, 0..9]), |[a, b]| a < 2 && b < 7, |_| true).unwrap_err();
    assert_eq!((wrong.position, wrong.actual, wrong.claimed), ([2, 0], false, true));
    let xor = |heaps: Vec<usize>| heaps.iter().fold(0, |a, b| a ^ b);
    let wrong = check_rule(heaps(0..4, 1..5), xor, |heaps| heaps.iter().sum()).unwrap_err();
    assert_eq!(wrong.position, [1, 1]);
    assert_eq!(check_rule(heaps(0..4, 1..5), xor, xor), Ok(1 + 4 + 16 + 64));
}

#[test]
#[should_panic(expected = "game-lab: there is no position")]
fn a_rule_cannot_pass_on_no_positions() {
    let _ = check_rule(0..0, |n| n, |n| n + 1);
}

/// The fewest moves after which the strategy fails, with the opponent to move at `before`.
fn shortest_loss(
    moves: &[Vec<usize>],
    answers: &[Vec<Option<usize>>],
    before: usize,
) -> Option<usize> {
    let after = |&now: &usize| match answers[before][now] {
        Some(next) if moves[now].contains(&next) => Some(2 + shortest_loss(moves, answers, next)?),
        _ => Some(1),
    };
    moves[before].iter().filter_map(after).min()
}

#[test]
fn losing_lines_are_real_and_shortest() {
    const N: usize = 12;
    let mut rng = Rng::new(2);
    let (mut wins, mut long_losses) = (0, 0);
    for _ in 0..3000 {
        let lists: Vec<Vec<usize>> = (0..N)
            .map(|n| (n.saturating_sub(4)..n).filter(|_| rng.chance(0.6)).collect())
            .collect();
        let moves = |n: usize| lists[n].clone();
        let mut game = game_dp::impartial(N, moves);
        let mut answer = |now| match rng.range(0..20) {
            0 => None,
            1 => Some(rng.range(0..N)),
            _ => game.winning_move(now).or(lists[now].last().copied()),
        };
        let answers: Vec<Vec<_>> = (0..N).map(|_| (0..N).map(&mut answer).collect()).collect();

        let result =
            check_strategy(N - 1, Plays::Second, moves, |before, now| answers[before][now]);
        let length = result.as_ref().err().map(|line| line.positions.len() - 1);
        assert_eq!(length, shortest_loss(&lists, &answers, N - 1));
        let Err(line) = result else {
            assert!(!game.outcome(N - 1).is_win());
            wins += 1;
            continue;
        };
        let path = &line.positions;
        long_losses += usize::from(path.len() > 2);
        assert_eq!(path[0], N - 1);
        assert!(path.windows(2).all(|step| lists[step[0]].contains(&step[1])));
        assert!(path.windows(3).step_by(2).all(|it| answers[it[0]][it[1]] == Some(it[2])));
        let (before, now) = (path[path.len() - 2], path[path.len() - 1]);
        let fault = answers[before][now].map_or(Fault::GivesUp, Fault::Illegal);
        assert_eq!(line.fault, if lists[now].is_empty() { Fault::NoMove } else { fault });
    }
    assert!(wins > 100 && long_losses > 100, "{wins} wins, {long_losses} long losses");
}

#[test]
fn the_opening_is_checked_and_is_part_of_the_line() {
    let moves = |n: u32| n.checked_sub(1);
    let line = |start, first| {
        let result = check_strategy(start, Plays::First(first), moves, |_, now| Some(now - 1));
        result.unwrap_err().to_string()
    };
    assert_eq!(line(0, 0), "0: the strategy has no move");
    assert_eq!(line(4, 2), "4: the strategy makes the illegal move 2");
    assert_eq!(line(4, 3), "4 -> 3 -> 2 -> 1 -> 0: the strategy has no move");
}

#[test]
fn a_long_game_needs_no_stack() {
    let moves = |n: u32| n.checked_sub(1);
    let line = check_strategy(200_001, Plays::Second, moves, |_, now| moves(now)).unwrap_err();
    assert_eq!(line.positions.len(), 200_002);
}

#[test]
#[should_panic(expected = "game-lab: play can return to a position")]
fn endless_play_is_not_a_win() {
    let next = |n: u32| Some(if n == 5 { 2 } else { n + 1 });
    let _ = check_strategy(0, Plays::Second, next, |_, now| next(now));
}

fn kayles(n: usize) -> Vec<[usize; 2]> {
    let after = |pins| (0..=n - pins).map(move |left| [left, n - pins - left]);
    (1..=n.min(2)).flat_map(after).collect()
}

#[test]
fn the_solvers_strategy_wins_exactly_the_lost_sums() {
    let mut game = grundy::splitting(6, kayles);
    for rows in heaps(0..4, 0..6) {
        let result = check_splitting_strategy(rows.clone(), Plays::Second, kayles, |rows, _| {
            game.winning_move(rows.to_vec()).map(|(index, parts)| (rows[index], parts))
        });
        assert_eq!(result.is_ok(), game.sum(rows) == 0);
    }
}

#[test]
fn a_splitting_move_must_be_in_the_rules_and_on_the_board() {
    let mirror = |_: &[usize], theirs| Some(theirs);
    let line = check_splitting_strategy([2, 0, 1], Plays::Second, kayles, mirror).unwrap_err();
    assert_eq!(line.to_string(), "[1, 2] -> [2]: the strategy makes the illegal move (1, [0, 0])");
    let line = check_splitting_strategy([5], Plays::First((5, [1, 1])), kayles, mirror);
    assert_eq!(line.unwrap_err().fault, Fault::Illegal((5, [1, 1])));

    let halves = |n: usize| (1..=n / 2).map(move |small| [small, n - small]);
    let swapped = |_: &[usize], (n, [a, b]): (usize, [usize; 2])| Some((n, [b, a]));
    check_splitting_strategy([7, 7], Plays::Second, halves, swapped).unwrap();
}
