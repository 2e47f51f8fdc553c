//! The walk keeps a queue of just the range's indices, and takes few steps.

use std::collections::VecDeque;
use std::ops::Range;

use mo::End;
use rng::Rng;

fn random_ranges(rng: &mut Rng, n: usize, count: usize) -> Vec<Range<usize>> {
    let range = |_| {
        let (a, b) = (rng.range(0..=n), rng.range(0..=n));
        a.min(b)..a.max(b)
    };
    (0..count).map(range).collect()
}

#[test]
fn each_answer_sees_its_range() {
    let mut rng = Rng::new(1);
    for (n, count) in (0..20).flat_map(|n| (0..30).map(move |count| (n, count))) {
        let queries = random_ranges(&mut rng, n, count);
        let answers = mo::ranges(
            &queries,
            VecDeque::new(),
            |held, index, end| match end {
                End::Left => held.push_front(index),
                End::Right => held.push_back(index),
            },
            |held, index, end| {
                let removed = if end == End::Left { held.pop_front() } else { held.pop_back() };
                assert_eq!(removed, Some(index));
            },
            |held, query| (query, held.clone()),
        );
        let expected = queries.into_iter().map(VecDeque::from_iter).enumerate();
        assert_eq!(answers, Vec::from_iter(expected));
    }
}

#[test]
fn the_steps_stay_near_n_times_the_root_of_q() {
    let queries = random_ranges(&mut Rng::new(2), 2000, 2500);
    let step = |steps: &mut usize, _, _| *steps += 1;
    let steps = mo::ranges(&queries, 0, step, step, |steps, _| *steps).into_iter().max().unwrap();
    assert!(steps < 2000 * 50, "{steps}");
}

#[test]
#[should_panic(expected = "mo: the range 2..1 runs backwards")]
fn a_backward_range_is_refused() {
    mo::ranges(&[0..1, Range { start: 2, end: 1 }], (), |_, _, _| (), |_, _, _| (), |_, _| ());
}
