//! Leaps against single steps.

use std::iter::successors;

use doubling::Doubling;
use rng::Rng;

#[test]
fn agrees_with_stepping() {
    let mut rng = Rng::new(1);
    for (n, max_steps) in (0..7).flat_map(|n| (0..35).map(move |most| (n, most))) {
        let next = rng.vec(n, 0..n);
        let join = |a, b| [a, b].concat();
        let table = Doubling::with_values(&next, (0..n).map(|v| vec![v]), max_steps, vec![], join);
        for start in 0..n {
            let walk = Vec::from_iter(successors(Some(start), |&v| Some(next[v])).take(40));
            for steps in 0..=max_steps {
                assert_eq!(table.after(start, steps), walk[steps as usize]);
                assert_eq!(table.fold(start, steps), walk[..steps as usize]);
            }
            let limit = rng.range(0..40);
            let holds =
                |state, passed: Vec<usize>| state == walk[passed.len()] && passed.len() <= limit;
            assert_eq!(table.most_steps(start, holds), max_steps.min(limit as u64));
        }
    }
}

#[test]
fn every_bit_of_the_count_is_used() {
    let cycle = Doubling::new(&[1, 2, 3, 4, 5, 6, 0], u64::MAX);
    assert_eq!(cycle.after(0, u64::MAX) as u64, u64::MAX % 7);
    assert_eq!(cycle.most_steps(0, |_, ()| true), u64::MAX);
}

#[test]
#[should_panic(expected = "doubling: 6 steps are more than 5")]
fn too_many_steps_are_refused() {
    Doubling::new(&[0], 5).after(0, 6);
}
