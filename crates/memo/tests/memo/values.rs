//! What is remembered, and which mistakes are caught.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Arc;

use memo::{Hashed, States};

use crate::panic_of;

/// Counts paths in a random acyclic graph, whose vertex `v` is the state `name(v)`.
fn agrees_with_a_loop<K: Send + PartialEq + Debug>(
    states: impl States<K>,
    name: impl Fn(usize) -> K + Sync,
    vertex: impl Fn(&K) -> usize + Sync,
) {
    const N: usize = 3000;
    let mut rng = fastrand::Rng::with_seed(2);
    let edges: Vec<Vec<usize>> =
        (0..N).map(|v| (0..v.min(4)).map(|_| rng.usize(..v)).collect()).collect();
    let mut expected = Vec::new();
    for (v, edges) in edges.iter().enumerate() {
        expected.push(edges.iter().fold(v as u64, |sum, &to| sum.wrapping_add(expected[to])));
    }
    let runs = AtomicUsize::new(0);
    let mut paths = memo::table(states, |paths, state| {
        runs.fetch_add(1, Relaxed);
        let v = vertex(&state);
        assert_eq!(state, name(v));
        edges[v].iter().fold(v as u64, |sum, &to| sum.wrapping_add(paths(name(to))))
    });
    let mut order: Vec<usize> = (0..N).collect();
    rng.shuffle(&mut order);
    for v in order {
        assert_eq!(paths.get(name(v)), expected[v]);
    }
    assert_eq!(runs.load(Relaxed), N);
}

#[test]
fn tables_of_any_dimension() {
    agrees_with_a_loop(3000, |v| v, |&v| v);
    agrees_with_a_loop([3000], |v| [v], |&[v]| v);
    agrees_with_a_loop([30, 100], |v| [v / 100, v % 100], |[i, j]| 100 * i + j);
    let name = |v| [v % 2, v / 2 % 3, 0, v / 6];
    agrees_with_a_loop([2, 3, 1, 500], name, |[i, j, _, k]| i + 2 * j + 6 * k);
    assert_eq!(memo::table([0; 0], |_, []| 7).get([]), 7);
}

#[test]
fn hashed_states_of_any_type() {
    agrees_with_a_loop(Hashed, |v| v, |&v| v);
    agrees_with_a_loop(Hashed, |v| -(v as i128) << 70, |&v| -(v >> 70) as usize);
    agrees_with_a_loop(Hashed, |v| [v / 7, v % 7], |[i, j]| 7 * i + j);
    agrees_with_a_loop(Hashed, |v| (v as u32 / 2, v % 2 == 1), |s| 2 * s.0 as usize + s.1 as usize);
    agrees_with_a_loop(Hashed, |v| format!("{v:b}"), |s| usize::from_str_radix(s, 2).unwrap());
}

#[test]
fn states_with_equal_hashes_stay_apart() {
    #[derive(Clone, Debug, PartialEq, Eq)]
    struct Colliding(usize);
    impl Hash for Colliding {
        fn hash<H: Hasher>(&self, _: &mut H) {}
    }
    agrees_with_a_loop(Hashed, Colliding, |state| state.0);
}

#[test]
fn the_recursive_call_nests_and_copies() {
    let mut ackermann = memo::hashed(|a, state: (u32, u32)| match state {
        (0, n) => n + 1,
        (m, 0) => a((m - 1, 1)),
        (m, n) => a((m - 1, a((m, n - 1)))),
    });
    assert_eq!(ackermann.get((4, 1)), 65_533);
    let mut f = memo::table(9, |f, n| 1 + (0..n).map(f).chain((0..n).map(f)).sum::<u32>());
    assert_eq!(f.get(8), 3u32.pow(8));
}

#[test]
fn values_are_dropped_once_even_after_a_panic() {
    let token = Arc::new(());
    let mut table = memo::table(100, |f, n| match n {
        0 => token.clone(),
        50 => panic!("fifty after {:?}", f(9)),
        _ => f(n - 1),
    });
    assert_eq!(panic_of(|| table.get(60)), "fifty after ()");
    assert_eq!(Arc::strong_count(&token), 11);
    assert_eq!(panic_of(|| table.get(55)), "memo: used again after a panic");
    drop(table);
    assert_eq!(Arc::strong_count(&token), 1);
}

#[test]
fn a_cycle_panics() {
    for len in [1, 2, 100_000] {
        let rule = |f: &dyn Fn(usize) -> u8, n| f((n + 1) % len);
        let message = "memo: a state depends on itself";
        assert_eq!(panic_of(|| memo::table(len, rule).get(0)), message);
        assert_eq!(panic_of(|| memo::hashed(rule).get(0)), message);
    }
}

#[test]
fn an_index_out_of_range_names_its_dimension() {
    let ask = |shape, state: [usize; 2]| {
        panic_of(|| memo::table::<[usize; 2], _, _, _>(shape, |_, _| 0).get(state))
    };
    let message = "memo: index 7 is out of range in dimension 1 of a table of shape [3, 7]";
    assert_eq!(ask([3, 7], [0, 7]), message);
    assert!(ask([3, 7], [3, 0]).contains("index 3 is out of range in dimension 0"));
    assert!(ask([usize::MAX, 0], [9, 0]).contains("index 0 is out of range in dimension 1"));
}

#[test]
fn a_shape_beyond_the_address_space_is_refused() {
    let half = 1 << (usize::BITS / 2);
    assert!(panic_of(|| memo::table([half, half], |_, _| ())).contains("too large"));
    assert!(panic_of(|| memo::table(usize::MAX / 8, |_, _| 0u64)).contains("too large"));
}
