//! A matching and a cover of one size prove each other best.

use matching::Matching;
use rng::Rng;

fn certified(left: usize, right: usize, edges: &[(usize, usize)]) -> Matching {
    let found = Matching::new(left, right, edges);
    let mut sorted = edges.to_vec();
    sorted.sort_unstable();
    assert!(found
        .pairs()
        .all(|(u, v)| sorted.binary_search(&(u, v)).is_ok() && found.left_of(v) == Some(u)));
    assert_eq!((0..right).filter_map(|v| found.left_of(v)).count(), found.len());
    let (lefts, rights) = found.vertex_cover();
    assert_eq!(lefts.len() + rights.len(), found.len());
    assert!(edges
        .iter()
        .all(|(u, v)| lefts.binary_search(u).is_ok() || rights.binary_search(v).is_ok()));
    found
}

fn naive(edges: &[(usize, usize)]) -> usize {
    let Some((&(u, v), rest)) = edges.split_first() else { return 0 };
    let apart = Vec::from_iter(rest.iter().copied().filter(|edge| edge.0 != u && edge.1 != v));
    naive(rest).max(1 + naive(&apart))
}

fn random_edges(rng: &mut Rng, left: usize, right: usize) -> Vec<(usize, usize)> {
    let count = rng.range(0..=3 * left.min(right));
    (0..count).map(|_| (rng.range(0..left), rng.range(0..right))).collect()
}

#[test]
fn small_graphs_agree_with_a_search() {
    let mut rng = Rng::new(1);
    for _ in 0..1500 {
        let (left, right) = (rng.range(0..6), rng.range(0..6));
        let edges = random_edges(&mut rng, left, right);
        let found = certified(left, right, &edges);
        assert_eq!((found.len(), found.is_empty()), (naive(&edges), edges.is_empty()));
        let without = |v| Vec::from_iter(edges.iter().copied().filter(|edge| edge.1 != v));
        let essential = (0..right).filter(|&v| naive(&without(v)) < found.len());
        assert_eq!(found.vertex_cover().1, Vec::from_iter(essential));
    }
}

#[test]
fn larger_graphs_have_their_proof() {
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let (left, right) = (rng.range(200..300), rng.range(200..300));
        certified(left, right, &random_edges(&mut rng, left, right));
    }
    let (n, labels) = (50_000, rng.permutation(50_000));
    let path = Vec::from_iter((1..2 * n).map(|step| (labels[step / 2], (step - 1) / 2)));
    assert_eq!(certified(n, n, &path).len(), n);
}
