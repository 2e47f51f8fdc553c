//! Grundy numbers against their definition, and sums against a search of the whole sum.

use std::collections::HashMap;

use fastrand::Rng;
use grundy::{mex, Hashed, Outcome};

#[test]
fn mex_is_the_first_gap() {
    let mut rng = Rng::with_seed(1);
    for gap in 0..600 {
        let mut values: Vec<usize> = (0..gap).collect();
        assert_eq!(mex(values.clone()), gap);
        values.extend((0..50).map(|_| rng.usize(..700)).filter(|&value| value != gap));
        values.push(usize::MAX);
        rng.shuffle(&mut values);
        assert_eq!(mex(values), gap);
    }
}

/// For each position, its moves; for each move, the smaller positions that it leaves.
type Rules = Vec<Vec<Vec<usize>>>;

fn random_rules(rng: &mut Rng, parts: std::ops::RangeInclusive<usize>) -> Rules {
    let mut rules = vec![vec![]; 7];
    for (n, moves) in rules.iter_mut().enumerate().skip(1) {
        for _ in 0..rng.usize(..5) {
            moves.push((0..rng.usize(parts.clone())).map(|_| rng.usize(..n)).collect());
        }
    }
    rules
}

fn after(games: &[usize], index: usize, parts: &[usize]) -> Vec<usize> {
    let mut games = [&games[..index], parts, &games[index + 1..]].concat();
    games.sort_unstable();
    games
}

fn wins(rules: &Rules, games: Vec<usize>, known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if !known.contains_key(&games) {
        let value = (0..games.len())
            .any(|i| rules[games[i]].iter().any(|to| !wins(rules, after(&games, i, to), known)));
        known.insert(games.clone(), value);
    }
    known[&games]
}

#[test]
fn sums_agree_with_search() {
    let mut rng = Rng::with_seed(2);
    for round in 0..200 {
        let splits = round % 2 == 0;
        let rules = random_rules(&mut rng, if splits { 0..=2 } else { 1..=1 });
        let mut splitting = grundy::splitting(rules.len(), |n| rules[n].clone());
        let mut plain = grundy::numbers(Hashed, |n: usize| rules[n].iter().map(|parts| parts[0]));
        let known = &mut HashMap::new();
        for _ in 0..10 {
            let games: Vec<usize> = (0..rng.usize(..4)).map(|_| rng.usize(..7)).collect();
            let expected = wins(&rules, games.clone(), known);
            let mut answers =
                vec![(splitting.outcome(games.clone()), splitting.winning_move(games.clone()))];
            if !splits {
                let found = plain.winning_move(games.clone()).map(|(i, next)| (i, vec![next]));
                answers.push((plain.outcome(games.clone()), found));
            }
            for (outcome, found) in answers {
                assert_eq!((outcome, found.is_some()), (Outcome::win_if(expected), expected));
                if let Some((index, parts)) = found {
                    assert!(rules[games[index]].contains(&parts));
                    assert!(!wins(&rules, after(&games, index, &parts), known));
                }
            }
        }
    }
}

#[test]
fn a_nim_heap_is_worth_its_size() {
    let mut nim = grundy::numbers(601, |n| 0..n);
    assert!((0..=600).rev().all(|n| nim.get(n) == n));
    assert_eq!([nim.move_to(600, 300), nim.move_to(600, 600)], [Some(300), None]);
}

#[test]
fn a_long_game() {
    assert_eq!(grundy::numbers(1_000_000, |n| n.saturating_sub(3)..n).get(999_999), 3);
}
