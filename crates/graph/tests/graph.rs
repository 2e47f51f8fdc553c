//! Graphs and trees against their edge lists.

use std::panic::catch_unwind;

use graph::{Graph, Tree};
use rng::Rng;

#[test]
fn a_graph_has_the_arcs_given_in_their_order() {
    let mut rng = Rng::new(1);
    for n in (0..8).cycle().take(400) {
        let arcs = Vec::from_iter(
            (0..rng.range(0..=3 * n)).map(|id| (rng.range(0..n), rng.range(0..n), id)),
        );
        let graph = Graph::from_arcs(n, arcs.iter().copied());
        assert_eq!(graph.vertex_count(), n);
        for v in 0..n {
            assert!(graph
                .arcs(v)
                .eq(arcs.iter().filter(|arc| arc.0 == v).map(|arc| (arc.1, &arc.2))));
        }
    }
}

#[test]
fn any_edges_give_their_tree_or_a_panic() {
    let mut rng = Rng::new(2);
    for n in (1..7).cycle().take(600) {
        let edges = Vec::from_iter((1..n).map(|_| (rng.range(0..n), rng.range(0..n))));
        let root = rng.range(0..n);
        let mut depths = vec![n; n];
        depths[root] = 0;
        for (u, v) in edges.repeat(n).into_iter().flat_map(|(u, v)| [(u, v), (v, u)]) {
            depths[v] = depths[v].min(depths[u] + 1);
        }
        let Ok(tree) = catch_unwind(|| Tree::with_root(n, &edges, root)) else {
            assert!(depths.contains(&n));
            continue;
        };
        assert_eq!((tree.depths(), tree.sizes()[root]), (depths, n));
        for (child, parent) in tree.bottom_up() {
            let edge = edges[tree.parent_edge(child).unwrap()];
            assert!(edge == (child, parent) || edge == (parent, child));
        }
    }
}

#[test]
fn parents_in_any_order_give_the_tree_of_their_edges() {
    let mut rng = Rng::new(4);
    for n in (1..9).cycle().take(400) {
        let slack = rng.range(0..3);
        let parents = Vec::from_iter((1..n).map(|v| rng.range(0..v + slack)));
        let edges = Vec::from_iter(parents.iter().copied().zip(1..));
        let facts = |tree: Tree| {
            let links = Vec::from_iter((0..n).map(|v| (tree.parent(v), tree.parent_edge(v))));
            (links, tree.depths(), tree.sizes())
        };
        assert_eq!(
            catch_unwind(|| Tree::from_parents(&parents)).ok().map(facts),
            catch_unwind(|| Tree::new(n, &edges)).ok().map(facts)
        );
    }
}

#[test]
#[should_panic(expected = "the edge (0, 2) has a vertex outside 0..2")]
fn a_vertex_out_of_range_is_named() {
    Graph::directed(2, &[(0, 2)]);
}

#[test]
fn in_degrees_count_the_arcs_that_arrive() {
    let mut rng = Rng::new(3);
    for n in 1..30 {
        let arcs = Vec::from_iter((0..3 * n).map(|i| (rng.range(0..n), rng.range(0..n), i)));
        let (graph, degrees) = Graph::with_in_degrees(n, arcs.iter().copied());
        let arriving = |v| arcs.iter().filter(|arc| arc.1 == v).count() as u32;
        assert_eq!(degrees, Vec::from_iter((0..n).map(arriving)));
        for v in 0..n {
            let leaving = arcs.iter().filter(|arc| arc.0 == v);
            assert!(graph.arcs(v).eq(leaving.map(|(_, to, value)| (*to, value))));
        }
    }
}

#[test]
fn a_large_graph_keeps_the_order_of_scattered_arcs() {
    let mut rng = Rng::new(4);
    for n in [1 << 18, 300_001] {
        let mut arcs = Vec::from_iter((0..n).map(|i| (rng.range(0..n), rng.range(0..n), i)));
        arcs.push((n - 1, 0, n));
        let graph = Graph::from_arcs(n, arcs.iter().copied());
        arcs.sort_by_key(|arc| arc.0);
        let listed = (0..n).flat_map(|v| graph.arcs(v).map(move |(to, &value)| (v, to, value)));
        assert!(graph.vertex_count() == n && listed.eq(arcs));
    }
}

#[test]
fn a_preorder_has_subtrees_as_ranges_and_heavy_children_first() {
    let mut rng = Rng::new(5);
    for n in (1..30).cycle().take(300) {
        let tree = Tree::with_root(n, &rng.tree(n), rng.range(0..n));
        let is_below = |u, v| std::iter::successors(Some(u), |&u| tree.parent(u)).any(|u| u == v);
        let below =
            Vec::from_iter((0..n).map(|v| Vec::from_iter((0..n).filter(|&u| is_below(u, v)))));
        let depths = tree.depths();
        let reach = below.iter().map(|all| all.iter().map(|&u| depths[u]).max().unwrap()).collect();
        for (order, weights) in
            [(tree.preorder(), tree.sizes()), (tree.preorder_by_height(), reach)]
        {
            for (v, below) in below.iter().enumerate() {
                let mut subtree = order.subtree(v).to_vec();
                let children = Vec::from_iter(order.children(v));
                assert!(children.iter().all(|&u| tree.parent(u) == Some(v)));
                assert!(children.iter().all(|&u| weights[u] <= weights[children[0]]));
                let nested = children.iter().flat_map(|&u| order.subtree(u));
                assert!(subtree[0] == v && nested.eq(&subtree[1..]));
                subtree.sort_unstable();
                assert_eq!(&subtree, below);
                let path = std::iter::successors(Some(v), |&u| order.children(u).next());
                assert_eq!(order.heavy_path(v), Vec::from_iter(path));
            }
        }
    }
}

#[test]
fn each_vertex_finds_the_weight_of_the_edge_to_its_parent() {
    let mut rng = Rng::new(9);
    for n in 1..40 {
        let edges = Vec::from_iter(rng.tree(n).into_iter().map(|(u, v)| (u, v, rng.bits())));
        let (tree, weights) = Tree::with_weights(n, &edges);
        assert_eq!((tree.root(), tree.bottom_up().count(), weights.len()), (0, n - 1, n - 1));
        for (child, parent) in tree.bottom_up() {
            let weight = weights[tree.parent_edge(child).unwrap()];
            assert!(
                edges.contains(&(child, parent, weight))
                    || edges.contains(&(parent, child, weight))
            );
        }
    }
}
