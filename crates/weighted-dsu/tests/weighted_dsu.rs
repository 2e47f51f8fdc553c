//! The structure against shifting every value of a set.

use rng::Rng;
use weighted_dsu::WeightedDsu;

#[test]
fn agrees_with_explicit_values() {
    let mut rng = Rng::new(1);
    for n in (1..12).cycle().take(300) {
        let mut found = WeightedDsu::new(n);
        let mut known = Vec::from_iter((0..n).map(|v| (v, 0_i64)));
        for _ in 0..3 * n {
            let (a, b, difference) = (rng.range(0..n), rng.range(0..n), rng.range(-2..=2));
            let (from, to) = (known[a], known[b]);
            let expected = (from.0 == to.0).then_some(from.1 - to.1);
            assert_eq!(found.difference(a, b), expected);
            assert_eq!(found.same(a, b), expected.is_some());
            assert_eq!(
                found.relate(a, b, difference),
                expected.unwrap_or(difference) == difference
            );
            for entry in known.iter_mut().filter(|it| it.0 == from.0 && expected.is_none()) {
                *entry = (to.0, entry.1 - from.1 + to.1 + difference);
            }
            assert_eq!(found.potential(a) - found.potential(b), known[a].1 - known[b].1);
            assert_eq!(found.size(a), known.iter().filter(|it| it.0 == to.0).count());
        }
    }
}

#[test]
fn another_group_uses_every_bit() {
    let mut rng = Rng::new(2);
    let values = [rng.vec(30, ..), vec![0, u64::MAX]].concat();
    let mut found = WeightedDsu::with_operations(32, u64::wrapping_add, u64::wrapping_sub);
    for (a, b) in rng.connected_graph(32, 60) {
        assert!(found.relate(a, b, values[a].wrapping_sub(values[b])));
    }
    assert!((0..32).all(|v| found.difference(v, 30) == Some(values[v])));
}
