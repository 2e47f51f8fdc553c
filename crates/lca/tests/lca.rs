//! Every query against walking up the tree.

use std::iter::successors;

use graph::Tree;
use lca::Lca;
use rng::{Rng, Shape};

fn trees() -> impl Iterator<Item = Tree> {
    let mut rng = Rng::new(1);
    (1..=35).cycle().take(140).map(move |n| Tree::with_root(n, &rng.tree(n), rng.range(0..n)))
}

fn ancestors(tree: &Tree, v: usize) -> Vec<usize> {
    successors(Some(v), |&v| tree.parent(v)).collect()
}

/// The common ancestor, and the path.
fn walk(tree: &Tree, u: usize, v: usize) -> (usize, Vec<usize>) {
    let (mut up, mut down, mut top) = (ancestors(tree, u), ancestors(tree, v), u);
    while !up.is_empty() && up.last() == down.last() {
        top = up.pop().and(down.pop()).unwrap();
    }
    (top, up.into_iter().chain([top]).chain(down.into_iter().rev()).collect())
}

#[test]
fn queries_agree_with_a_walk() {
    for tree in trees() {
        let (n, lca) = (tree.vertex_count(), Lca::new(&tree));
        for u in 0..n {
            let above = ancestors(&tree, u);
            assert_eq!(lca.depth(u), above.len() - 1);
            assert!((0..=n)
                .chain([usize::MAX])
                .all(|k| lca.ancestor(u, k) == above.get(k).copied()));
            for v in 0..n {
                let (top, path) = walk(&tree, u, v);
                assert_eq!((lca.of(u, v), lca.distance(u, v)), (top, path.len() - 1));
                assert!((0..=path.len()).all(|k| lca.jump(u, v, k) == path.get(k).copied()));
            }
        }
    }
}

#[test]
fn large_trees_agree_too() {
    let mut rng = Rng::new(2);
    for shape in [Shape::Bushy, Shape::Deep, Shape::Binary, Shape::Caterpillar] {
        let tree = Tree::new(5000, &rng.tree_of(5000, shape));
        let lca = Lca::new(&tree);
        for (u, v) in rng.graph(5000, 200) {
            assert_eq!(lca.of(u, v), walk(&tree, u, v).0);
        }
    }
}

#[test]
fn the_diameter_is_the_longest_path() {
    let mut rng = Rng::new(3);
    for tree in trees() {
        let n = tree.vertex_count();
        let lengths = rng.vec(n - 1, 0..4);
        let depths = tree.weighted_depths(&lengths);
        let between = |u: usize, v: usize| depths[u] + depths[v] - 2 * depths[walk(&tree, u, v).0];
        let longest = (0..n * n).map(|pair| between(pair / n, pair % n)).max().unwrap();
        let (length, path) = lca::diameter(&tree, |edge| lengths[edge]);
        let (first, last) = (path[0], path[path.len() - 1]);
        assert_eq!((length, between(first, last)), (longest, longest));
        assert_eq!(path, walk(&tree, first, last).1);
    }
}
