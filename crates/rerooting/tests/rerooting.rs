//! Rerooting against a search from every root.

use std::thread;

use graph::Tree;
use rerooting::Edge;
use rng::{Rng, Shape};

/// Spells the tree out, so that any wrong vertex, edge or direction shows.
fn spell_vertex(mut branches: Vec<String>, v: usize) -> String {
    branches.sort();
    format!("{v}({})", branches.concat())
}

fn spell_edge(subtree: &str, Edge { index, child, parent }: Edge) -> String {
    format!("[{index}:{child}>{parent} {subtree}]")
}

fn search(edges: &[(usize, usize)], v: usize, above: Option<usize>) -> String {
    let mut branches = Vec::new();
    for (index, &(a, b)) in edges.iter().enumerate() {
        if Some(index) != above && (a == v || b == v) {
            let edge = Edge { index, child: a + b - v, parent: v };
            branches.push(spell_edge(&search(edges, edge.child, Some(index)), edge));
        }
    }
    spell_vertex(branches, v)
}

#[test]
fn agrees_with_a_search_from_every_root() {
    let mut rng = Rng::new(1);
    for n in (1..=14).cycle().take(280) {
        let edges = rng.tree(n);
        let answers = rerooting::solve(
            &Tree::with_root(n, &edges, rng.range(0..n)),
            Vec::new(),
            |a, b| [a, b].concat(),
            spell_vertex,
            |subtree, edge| vec![spell_edge(&subtree, edge)],
        );
        assert_eq!(answers, Vec::from_iter((0..n).map(|root| search(&edges, root, None))));
    }
}

#[test]
fn calls_are_linear_and_each_direction_comes_once() {
    let n = 500;
    for shape in [Shape::Path, Shape::Star, Shape::Caterpillar, Shape::Binary] {
        let tree = Tree::new(n, &Rng::new(2).tree_of(n, shape));
        let (mut merges, mut vertices, mut seen) = (0, 0, vec![[0; 2]; n - 1]);
        rerooting::solve(
            &tree,
            (),
            |(), ()| merges += 1,
            |(), _| vertices += 1,
            |(), edge| seen[edge.index][usize::from(edge.child < edge.parent)] += 1,
        );
        assert!(merges <= 3 * n && vertices <= 3 * n);
        assert_eq!(seen, vec![[1; 2]; n - 1]);
    }
}

#[test]
fn a_long_path_fits_an_8_mib_stack() {
    let run = || {
        let n = 5_000_000;
        let tree = Tree::from_parents(&Vec::from_iter(0..n - 1));
        let heights = rerooting::solve(&tree, 0, u32::max, |h, _| h, |h, _| h + 1);
        assert!(heights.into_iter().eq((0..n).map(|v| v.max(n - 1 - v) as u32)));
    };
    thread::Builder::new().stack_size(8 << 20).spawn(run).unwrap().join().unwrap();
}
