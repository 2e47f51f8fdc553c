//! Grundy numbers against their definition, and sums against a search of the whole sum.

use std::collections::HashMap;

use grundy::{bottom_up, mex, Hashed, MexSet, Outcome};
use rng::Rng;

#[test]
fn mex_is_the_first_gap() {
    let mut rng = Rng::new(1);
    for gap in 0..600 {
        let mut values: Vec<usize> = (0..gap).collect();
        assert_eq!(mex(values.clone()), gap);
        values.extend((0..50).map(|_| rng.range(0..700)).filter(|&value| value != gap));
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
        for _ in 0..rng.range(0..5) {
            moves.push((0..rng.range(parts.clone())).map(|_| rng.range(0..n)).collect());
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
    let mut rng = Rng::new(2);
    for round in 0..200 {
        let splits = round % 2 == 0;
        let rules = random_rules(&mut rng, if splits { 0..=2 } else { 1..=1 });
        let mut splitting = grundy::splitting(rules.len(), |n| rules[n].clone());
        let mut plain = grundy::numbers(Hashed, |n: usize| rules[n].iter().map(|parts| parts[0]));
        let mut table = grundy::splitting(bottom_up(rules.len()), |n| rules[n].clone());
        let known = &mut HashMap::new();
        for _ in 0..10 {
            let games: Vec<usize> = (0..rng.range(0..4)).map(|_| rng.range(0..7)).collect();
            let expected = wins(&rules, games.clone(), known);
            let mut answers =
                vec![(splitting.outcome(games.clone()), splitting.winning_move(games.clone()))];
            answers.push((table.outcome(games.clone()), table.winning_move(games.clone())));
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

#[test]
fn mex_set_follows_its_counts() {
    let mut rng = Rng::new(3);
    for len in [1, 62, 63, 64, 126, 300, 4200] {
        let mut set = MexSet::from_iter(rng.permutation(len).into_iter().chain([usize::MAX]));
        let mut counts = [vec![1; len], vec![0; 200]].concat();
        for _ in 0..2000 {
            let gap = counts.iter().take_while(|&&count| count > 0).count();
            assert_eq!(set.mex(), gap);
            let value =
                if rng.chance(0.5) { gap % counts.len() } else { rng.range(0..counts.len()) };
            if rng.chance(0.7) {
                set.insert(value);
                counts[value] += 1;
            } else {
                assert_eq!(set.remove(value), counts[value] > 0);
                counts[value] -= counts[value].min(1);
            }
        }
        assert!(set.remove(usize::MAX) && !set.remove(usize::MAX));
    }
}

#[test]
fn ranges_agree_with_their_moves() {
    let mut rng = Rng::new(4);
    for n in 0..200 {
        let ranges = Vec::from_iter((0..n).map(|n| rng.range(0..=n / 2)..rng.range(n / 3..=n)));
        let moves = |n: usize| ranges[n].clone();
        let (mut fast, mut plain) = (grundy::over_range(n, moves), grundy::numbers(n, moves));
        assert!((0..n).all(|n| fast.get(n) == plain.get(n)));
    }
}

#[test]
#[should_panic(expected = "grundy: 0 has a move to 0")]
fn a_range_must_be_smaller() {
    grundy::over_range(3, |n| 0..n + 1);
}

#[test]
fn misere_play_agrees_with_search() {
    fn number(rules: &Rules, games: Vec<usize>, known: &mut HashMap<Vec<usize>, usize>) -> usize {
        if !known.contains_key(&games) {
            let moves =
                (0..games.len()).flat_map(|i| rules[games[i]].iter().map(move |to| (i, to)));
            let next =
                Vec::from_iter(moves.map(|(i, to)| number(rules, after(&games, i, to), known)));
            known.insert(games.clone(), if next.is_empty() { 1 } else { mex(next) });
        }
        known[&games]
    }
    let mut rng = Rng::new(5);
    for _ in 0..100 {
        let (rules, known) = (random_rules(&mut rng, 0..=2), &mut HashMap::new());
        let mut sums = grundy::misere_sums(|n: usize| rules[n].clone());
        for len in 0..4 {
            let games = rng.vec(len, 0..6);
            let expected = number(&rules, games.clone(), known);
            assert_eq!(sums.sum(games.clone()), expected);
            assert_eq!(sums.outcome(games.clone()).is_win(), expected > 0);
            match sums.winning_move(games.clone()) {
                Some((i, parts)) => {
                    assert!(rules[games[i]].contains(&parts));
                    assert_eq!(number(&rules, after(&games, i, &parts), known), 0);
                }
                None => assert!(expected == 0 || games.iter().all(|&n| rules[n].is_empty())),
            }
        }
        let (rules, known) = (random_rules(&mut rng, 1..=1), &mut HashMap::new());
        let moves = |n: usize| rules[n].iter().map(|parts| parts[0]);
        let mut game = grundy::misere(bottom_up(7), moves);
        for n in 0..7 {
            assert_eq!(game.get(n), number(&rules, vec![n], known));
            assert_eq!(game.outcome(n).is_win(), game.get(n) > 0);
            assert_eq!(game.winning_move(n), moves(n).find(|&to| known[&vec![to]] == 0));
        }
    }
}

#[test]
fn binary_trees_agree_with_their_rules() {
    let mut game = grundy::splitting(70, |levels| (0..levels).map(move |d| levels - d..levels));
    for levels in 0..70 {
        assert_eq!(grundy::binary_tree(levels as u64), game.get(levels) as u64);
        for target in 0..130 {
            let depth = game.move_to(levels, target).map(|left| left.len() as u64);
            assert_eq!(grundy::binary_tree_move(levels as u64, target as u64), depth);
        }
    }
    assert_eq!(grundy::binary_tree_move(1 << 63, 1 << 62), Some((1 << 63) - 1));
}

/// The edges of the set `kept` that reach the ground.
fn standing(edges: &[(usize, usize)], ground: &[usize], kept: u32) -> u32 {
    let (mut reached, mut standing) = (ground.iter().fold(0u32, |set, v| set | 1 << v), 0);
    let ends = |edge: usize| 1u32 << edges[edge].0 | 1 << edges[edge].1;
    while let Some(edge) =
        (0..edges.len()).find(|&e| (kept ^ standing) >> e & 1 == 1 && ends(e) & reached != 0)
    {
        (reached, standing) = (reached | ends(edge), standing | 1 << edge);
    }
    standing
}

#[test]
fn hackenbush_agrees_with_search() {
    let mut rng = Rng::new(6);
    for round in 0..900 {
        let n = rng.range(1..=8);
        let (mut edges, mut ground) = (rng.tree(n), vec![rng.range(0..n)]);
        let game = if round % 5 == 0 {
            grundy::hackenbush_tree(&graph::Tree::with_root(n, &edges, ground[0]))
        } else {
            edges.retain(|_| rng.chance(0.95));
            edges.extend((0..round % 5).map(|_| (rng.range(0..n), rng.range(0..n))));
            ground.extend(rng.chance(0.3).then(|| rng.range(0..n)));
            grundy::hackenbush(n, &edges, &ground)
        };
        let (m, cut) =
            (edges.len(), |kept: u32, e: usize| standing(&edges, &ground, kept & !(1 << e)));
        let cuts = |kept: u32| (0..m).filter(move |e| kept >> e & 1 == 1);
        let mut search = grundy::numbers(Hashed, |kept| cuts(kept).map(move |e| cut(kept, e)));
        let all = standing(&edges, &ground, !0);
        assert_eq!((game.number(), game.outcome()), (search.get(all), search.outcome([all])));
        for target in 0..20 {
            let right = Vec::from_iter(cuts(all).filter(|&e| search.get(cut(all, e)) == target));
            assert!(game.cut_to(target).map_or(right.is_empty(), |edge| right.contains(&edge)));
        }
    }
}

#[test]
fn hackenbush_cuts_in_larger_graphs() {
    let mut rng = Rng::new(7);
    for extra in (0..40).cycle().take(200) {
        let mut edges = rng.tree(50);
        edges.extend((0..extra).map(|_| (rng.range(0..50), rng.range(0..50))));
        let without =
            |e: usize| grundy::hackenbush(50, &[&edges[..e], &edges[e + 1..]].concat(), &[0]);
        let left = Vec::from_iter((0..edges.len()).map(|e| without(e).number()));
        let game = grundy::hackenbush(50, &edges, &[0]);
        assert_eq!(game.number(), mex(left.clone()));
        for &target in &left {
            assert_eq!(game.cut_to(target).map(|edge| left[edge]), Some(target));
        }
    }
}

#[test]
fn a_long_ring_is_cut_opposite_the_ground() {
    let n = 200_001;
    let edges = Vec::from_iter((0..n).map(|v| (v, (v + 1) % n)));
    assert_eq!(grundy::hackenbush(n, &edges, &[0]).winning_cut(), Some(n / 2));
}
