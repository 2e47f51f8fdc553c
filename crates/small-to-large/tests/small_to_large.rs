//! Merges and folds against plain unions and walks to the root.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::iter::successors;

use graph::Tree;
use rng::{Rng, Shape};
use small_to_large::{concat, fold, fold_by_depth, merge, merge_by, merge_maps, Collection, Map};

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

fn pairs_of_lists() -> impl Iterator<Item = [Vec<u8>; 2]> {
    let mut rng = Rng::new(1);
    (0..400).map(move |i| [rng.vec(i % 10, 0..12), rng.vec(i / 10 % 10, 0..12)])
}

fn trees() -> impl Iterator<Item = Tree> {
    let mut rng = Rng::new(2);
    (1..40).cycle().take(400).map(move |n| Tree::with_root(n, &rng.tree(n), rng.range(0..n)))
}

/// The vertices below `v`, by their distance from it.
fn levels_below(tree: &Tree, v: usize) -> Vec<Vec<usize>> {
    let next = |level: &Vec<usize>| {
        let follows = |&u: &usize| tree.parent(u).is_some_and(|parent| level.contains(&parent));
        Some(Vec::from_iter((0..tree.vertex_count()).filter(follows)))
    };
    successors(Some(vec![v]), next).take_while(|level| !level.is_empty()).collect()
}

#[test]
fn a_merge_holds_the_items_of_both() {
    fn check<C: Collection<Item = u8> + FromIterator<u8>>() {
        for lists in pairs_of_lists() {
            let both = C::from_iter(lists.concat());
            let [mut target, other] = lists.map(C::from_iter);
            merge(&mut target, other);
            assert_eq!(sorted(target), sorted(both));
        }
    }
    check::<HashSet<u8>>();
    check::<BTreeSet<u8>>();
    check::<BinaryHeap<u8>>();
    check::<Vec<u8>>();
}

#[test]
fn colliding_values_come_in_the_order_of_the_arguments() {
    fn check<M: Map<u8, Vec<u8>> + FromIterator<(u8, Vec<u8>)>>() {
        for [ours, theirs] in pairs_of_lists() {
            let mut target = M::from_iter(ours.iter().map(|&key| (key, vec![key, 0])));
            let other = M::from_iter(theirs.iter().map(|&key| (key, vec![key, 1])));
            merge_maps(&mut target, other, |&key, held, value| {
                assert_eq!(held[0], key);
                held.push(value[1]);
            });
            let expected =
                (0..12).filter_map(|key| match (ours.contains(&key), theirs.contains(&key)) {
                    (true, true) => Some((key, vec![key, 0, 1])),
                    (true, false) => Some((key, vec![key, 0])),
                    (false, true) => Some((key, vec![key, 1])),
                    (false, false) => None,
                });
            assert_eq!(sorted(target), Vec::from_iter(expected));
        }
    }
    check::<HashMap<_, _>>();
    check::<BTreeMap<_, _>>();
}

#[test]
fn queues_keep_their_order() {
    for lists in pairs_of_lists() {
        let both = lists.concat();
        let [mut front, back] = lists.map(VecDeque::from);
        concat(&mut front, back);
        assert_eq!(front, both);
    }
}

#[test]
fn the_lighter_is_absorbed() {
    let weight = |list: &Vec<u8>| list.iter().sum::<u8>();
    for [mut target, other] in pairs_of_lists() {
        let mut expected = [target.clone(), other.clone()];
        expected.sort_by_key(|list| std::cmp::Reverse(weight(list)));
        merge_by(&mut target, other, weight, Vec::extend);
        assert_eq!(target, expected.concat());
    }
}

#[test]
fn a_fold_sees_each_subtree_and_moves_the_side_with_fewer_vertices() {
    for tree in trees() {
        let mut visited = Vec::new();
        let absorb = |large: &mut Vec<usize>, small: Vec<usize>| {
            assert!(large.len() >= small.len());
            large.extend(small);
        };
        let all = fold(&tree, Vec::new, absorb, |below, v| {
            below.push(v);
            visited.push(v);
            assert_eq!(sorted(below.clone()), sorted(levels_below(&tree, v).concat()));
        });
        assert_eq!(sorted(visited), Vec::from_iter(0..tree.vertex_count()));
        assert_eq!(all.len(), tree.vertex_count());
    }
}

#[test]
fn a_fold_by_depth_sees_each_level_and_merges_fewer_than_n() {
    for tree in trees() {
        let n = tree.vertex_count();
        let expected = Vec::from_iter((0..n).map(|v| levels_below(&tree, v)));
        let (mut visited, mut merges) = (Vec::new(), 0);
        let absorb = |level: &mut Vec<usize>, other: Vec<usize>| {
            merges += 1;
            level.extend(other);
        };
        let all = fold_by_depth(
            &tree,
            |v| vec![v],
            absorb,
            |levels, v, merged| {
                visited.push(v);
                levels.iter_mut().for_each(|level| level.sort_unstable());
                assert_eq!(levels, expected[v]);
                let children = (0..n).filter(|&u| tree.parent(u) == Some(v));
                let heights = sorted(children.map(|u| expected[u].len()));
                assert_eq!(merged, 1..1 + heights.iter().rev().nth(1).unwrap_or(&0));
            },
        );
        assert_eq!(all, expected[tree.root()]);
        assert_eq!((sorted(visited), merges), (Vec::from_iter(0..n), n - all.len()));
    }
}

#[test]
fn a_path_of_five_million_fits_a_judges_stack() {
    const N: usize = 5_000_000;
    let run = || {
        let tree = Tree::from_parents(&Rng::new(3).parents(N, Shape::Path));
        assert_eq!(fold(&tree, || 0, |size, other| *size += other, |size, _| *size += 1), N);
        let by_depth = fold_by_depth(&tree, |v| v, |_, _| unreachable!(), |_, _, _| ());
        assert!(by_depth.into_iter().eq(0..N));
    };
    std::thread::Builder::new().stack_size(8 << 20).spawn(run).unwrap().join().unwrap();
}
