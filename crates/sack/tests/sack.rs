//! The sack's contents against walks to the root.

use std::collections::BTreeSet;
use std::iter::successors;

use graph::Tree;
use rng::{Rng, Shape};

/// A set of vertices that checks what the crate promises about additions and removals.
#[derive(Default)]
struct Strict {
    held: BTreeSet<usize>,
    emptying: bool,
}

impl Strict {
    fn add(&mut self, v: usize) {
        assert!(!self.emptying && self.held.insert(v));
    }

    fn remove(&mut self, v: usize) {
        assert!(self.held.remove(&v));
        self.emptying = !self.held.is_empty();
    }
}

fn trees() -> impl Iterator<Item = Tree> {
    let mut rng = Rng::new(1);
    (1..40).cycle().take(400).map(move |n| Tree::with_root(n, &rng.tree(n), rng.range(0..n)))
}

fn ancestors(tree: &Tree, v: usize) -> Vec<usize> {
    successors(Some(v), |&u| tree.parent(u)).collect()
}

#[test]
fn each_answer_sees_just_its_subtree() {
    for tree in trees() {
        let n = tree.vertex_count();
        let mut additions = vec![0; n];
        let add = |sack: &mut Strict, v: usize| {
            additions[v] += 1;
            sack.add(v);
        };
        let seen = sack::subtrees(&tree, Strict::default(), add, Strict::remove, |sack, _| {
            sack.held.clone()
        });
        let below = |v| BTreeSet::from_iter((0..n).filter(|&u| ancestors(&tree, u).contains(&v)));
        assert_eq!(seen, Vec::from_iter((0..n).map(below)));
        assert!(additions.iter().all(|&count| count <= 1 + n.ilog2()));
    }
}

#[test]
fn each_pair_meets_once_at_its_lowest_common_ancestor() {
    for tree in trees() {
        let n = tree.vertex_count();
        let mut met = Vec::new();
        sack::pairs(&tree, Strict::default(), Strict::add, Strict::remove, |sack, v, top| {
            met.extend(sack.held.iter().map(|&u| (u.min(v), u.max(v), top)));
        });
        met.sort_unstable();
        let above = Vec::from_iter((0..n).map(|v| ancestors(&tree, v)));
        let top = |u: usize, v: usize| *above[u].iter().find(|a| above[v].contains(a)).unwrap();
        let pairs = (0..n).flat_map(|u| (u + 1..n).map(move |v| (u, v)));
        assert_eq!(met, Vec::from_iter(pairs.map(|(u, v)| (u, v, top(u, v)))));
    }
}

#[test]
fn a_path_of_five_million_fits_a_judges_stack() {
    const N: usize = 5_000_000;
    let run = || {
        let tree = Tree::from_parents(&Rng::new(2).parents(N, Shape::Path));
        let sizes =
            sack::subtrees(&tree, 0, |size, _| *size += 1, |size, _| *size -= 1, |size, _| *size);
        assert!(sizes.into_iter().eq((1..=N as u32).rev()));
    };
    std::thread::Builder::new().stack_size(8 << 20).spawn(run).unwrap().join().unwrap();
}
