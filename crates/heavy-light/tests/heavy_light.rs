//! The ranges against walking the tree.

use std::iter::successors;
use std::ops::Range;

use graph::Tree;
use heavy_light::HeavyLight;
use rng::{Rng, Shape};

#[test]
fn ranges_hold_just_the_path_or_the_subtree() {
    let mut rng = Rng::new(1);
    for n in (1..=25).cycle().take(125) {
        let tree = Tree::with_root(n, &rng.tree(n), rng.range(0..n));
        let layout = HeavyLight::new(&tree);
        let ancestors = |v| Vec::from_iter(successors(Some(v), |&v| tree.parent(v)));
        let sorted = |mut vertices: Vec<usize>| {
            vertices.sort_unstable();
            vertices
        };
        let at = |places: Range<usize>| layout.vertices()[places].to_vec();
        let follow = |legs: Vec<(Range<usize>, bool)>| {
            let leg =
                |(places, up)| if up { at(places).into_iter().rev().collect() } else { at(places) };
            Vec::from_iter(legs.into_iter().flat_map(leg))
        };
        for u in 0..n {
            assert_eq!(layout.vertices()[layout.place(u)], u);
            let below = (0..n).filter(|&v| ancestors(v).contains(&u));
            assert_eq!(sorted(at(layout.range(u))), Vec::from_iter(below));
            for v in 0..n {
                let (mut up, mut down, mut top) = (ancestors(u), ancestors(v), u);
                while !up.is_empty() && up.last() == down.last() {
                    top = up.pop().and(down.pop()).unwrap();
                }
                down.reverse();
                let (vertices, edges) = ([&up[..], &[top], &down].concat(), [up, down].concat());
                assert_eq!(follow(layout.directed_path(u, v)), vertices);
                assert_eq!(follow(layout.directed_edge_path(u, v)), edges);
                assert_eq!(sorted(layout.path(u, v).flat_map(at).collect()), sorted(vertices));
                assert_eq!(sorted(layout.edge_path(u, v).flat_map(at).collect()), sorted(edges));
            }
        }
    }
}

#[test]
fn a_path_is_few_ranges() {
    let mut rng = Rng::new(2);
    for shape in [Shape::Binary, Shape::Caterpillar, Shape::Deep] {
        let layout = HeavyLight::new(&Tree::new(1 << 12, &rng.tree_of(1 << 12, shape)));
        assert!(rng.graph(1 << 12, 500).into_iter().all(|(u, v)| layout.path(u, v).count() <= 25));
    }
}
