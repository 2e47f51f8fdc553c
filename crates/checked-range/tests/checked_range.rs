//! Ends against those of a slice.

use std::ops::Bound;
use std::panic::catch_unwind;

use checked_range::{indices, integers};

#[test]
fn a_range_means_what_it_does_for_a_slice() {
    let values = [0, 1, 2];
    let kinds = |at| [Bound::Included(at), Bound::Excluded(at), Bound::Unbounded];
    let bounds = [0, 2, 3, usize::MAX].map(kinds).concat();
    for range in bounds.iter().flat_map(|&start| bounds.iter().map(move |&end| (start, end))) {
        let found = catch_unwind(|| indices("test", range, values.len())).ok();
        assert_eq!(found.map(Vec::from_iter).as_deref(), values.get(range), "{range:?}");
    }
}

#[test]
fn every_integer_fits_in_a_range() {
    let all = -(1 << 63)..1 << 63;
    assert_eq!(integers("test", i64::MIN..=i64::MAX, all.clone()), all);
}

#[test]
#[should_panic(expected = "test: -6..5 is not a range in -5..5")]
fn a_range_that_starts_early_is_refused() {
    integers("test", -6.., -5..5);
}
