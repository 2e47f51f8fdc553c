//! Values against games that are played out, and against known counts and names.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use partisan::Player::{Left, Right};
use partisan::{moves, moves_in, Dyadic, Game, Player};
use rng::Rng;

/// Positions `2k` and `2k + 1` are each other's negatives.
fn random_moves(rng: &mut Rng, pairs: usize) -> Vec<[Vec<usize>; 2]> {
    let pair = |k: usize| {
        let [left, right] = [(); 2].map(|()| {
            let len = rng.range(0..=k.min(3));
            (0..len).map(|_| rng.range(0..2 * k)).collect::<Vec<_>>()
        });
        let mirrored = [&right, &left].map(|side| side.iter().map(|v| v ^ 1).collect());
        [[left, right], mirrored]
    };
    (0..pairs).flat_map(pair).collect()
}

#[test]
fn sums_comparisons_and_moves_agree_with_play() {
    let mut rng = Rng::new(1);
    for _ in 0..150 {
        let moves = random_moves(&mut rng, 9);
        let mut values = partisan::values(18, |v, player| moves[v][player as usize].clone());
        let mut wins = memo::table([18, 18, 18, 2], |wins, state| -> bool {
            let mover = state[3];
            (0..3).any(|part| {
                moves[state[part]][mover].iter().any(|&next| {
                    let mut after = state;
                    (after[part], after[3]) = (next, 1 - mover);
                    !wins(after)
                })
            })
        });
        let mut wins = |[a, b, c]: [usize; 3], mover: Player| wins.get([a, b, c, mover as usize]);
        for _ in 0..30 {
            let parts @ [a, b, _] = [(); 3].map(|()| rng.range(0..18));
            let (g, h) = (values.get(a), values.get(b));
            assert_eq!(-g, values.get(a ^ 1));
            assert_eq!(g + h - g, h);
            assert_eq!(Game::new(g.options(Left), g.options(Right)), g);
            let [left_wins, right_wins] = [Left, Right].map(|mover| wins([a, b ^ 1, 0], mover));
            assert_eq!(
                [g <= h, g >= h, g == h],
                [!left_wins, !right_wins, !left_wins && !right_wins]
            );
            for mover in [Left, Right] {
                assert_eq!(values.sum(parts).outcome(mover).is_win(), wins(parts, mover));
                let found = values.winning_move(parts.iter().cloned(), mover);
                assert_eq!(found.is_some(), wins(parts, mover));
                if let Some((index, next)) = found {
                    assert!(moves[parts[index]][mover as usize].contains(&next));
                    let mut after = parts;
                    after[index] = next;
                    assert!(!wins(after, !mover));
                }
            }
        }
    }
}

fn next_day(games: &[Game]) -> Vec<Game> {
    let mut antichains = vec![vec![]];
    for &game in games {
        let fits = |chain: &&Vec<Game>| chain.iter().all(|g| g.partial_cmp(&game).is_none());
        let longer = antichains.iter().filter(fits).map(|chain| [chain, &[game][..]].concat());
        antichains.extend(longer.collect::<Vec<_>>());
    }
    let pairs = antichains.iter().flat_map(|l| antichains.iter().map(move |r| (l, r)));
    let born: HashSet<_> = pairs.map(|(l, r)| Game::new(l.clone(), r.clone())).collect();
    born.into_iter().collect()
}

#[test]
fn the_first_days_have_the_known_numbers_of_games_and_of_numbers() {
    let mut games = Vec::new();
    for (count, numbers) in [(1, 1), (4, 3), (22, 7), (1474, 15)] {
        games = next_day(&games);
        assert_eq!(games.len(), count);
        assert_eq!(games.iter().filter_map(|game| game.to_number()).count(), numbers);
        assert_eq!(games.iter().map(Game::to_string).collect::<HashSet<_>>().len(), count);
    }
}

#[test]
fn the_simplest_number_is_the_first_found_by_bisection() {
    let number = |sixteenths| Game::from(Dyadic::new(sixteenths, 16));
    for low in -50..50 {
        for high in low + 1..50 {
            let (mut x, mut step, mut last) = (0, 32, 0);
            while x <= 2 * low || x >= 2 * high {
                let sign = if x <= 2 * low { 1 } else { -1 };
                if step < 32 || sign == -last {
                    step /= 2;
                }
                (x, last) = (x + sign * step, sign);
            }
            assert_eq!(
                Game::new([number(low)], [number(high)]).to_number(),
                Some(Dyadic::new(x, 32))
            );
        }
    }
}

#[test]
fn ups_and_stars_have_their_names() {
    let up = Game::new([Game::ZERO], [Game::nimber(1)]);
    for (number, prefix) in [(Game::ZERO, ""), (Dyadic::new(-1, 2).into(), "-1/2")] {
        for (ups, arrows) in [(up, "^"), (-up, "v"), (up + up, "^2"), (-up - up - up, "v3")] {
            for (heap, star) in ["", "*", "*2", "*3"].into_iter().enumerate() {
                let game = number + ups + Game::nimber(heap);
                assert_eq!(game.to_string(), format!("{prefix}{arrows}{star}"));
            }
        }
    }
}

#[test]
fn deep_forms_need_no_stack() {
    let up = Game::new([Game::ZERO], [Game::nimber(1)]);
    let deep = (0..20_000).fold(up, |game, _| Game::new([Game::ZERO], [game]));
    assert_eq!((Game::integer(1) - deep).to_string(), "1v20001");
}

#[test]
#[should_panic(expected = "partisan: a denominator exceeds 2^64")]
fn a_fraction_too_fine_panics() {
    Game::new([Game::ZERO], [Dyadic::new(1, 1 << 64).into()]);
}

#[test]
#[should_panic(expected = "partisan: a number reaches 2^63")]
fn a_number_too_large_panics() {
    Game::new([Game::integer(i64::MAX)], []);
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
    let looped = |n, _| moves(|go| lists[note(n)].iter().for_each(|&next| go(next)));
    let mut heaps = partisan::values(5, looped);
    assert!(heaps.get(4) == Game::nimber(1) && was_asked());
    let mut heaps = partisan::values(5, |n, _| moves_in(&lists[note(n)]));
    assert!(heaps.outcome([4, 2], Left).is_win() && was_asked());
    assert!(!heaps.outcome([4, 1], Right).is_win());
}
