//! The table against a plain fold.

use rng::Rng;
use sparse_table::SparseTable;

#[test]
fn every_range_is_joined_in_order_and_once() {
    let join = |a: Option<(usize, usize)>, b| match (a, b) {
        (Some((start, middle)), Some((next, end))) => {
            assert_eq!(middle, next);
            Some((start, end))
        }
        _ => a.or(b),
    };
    for len in (0..70).chain([127, 128, 129, 300]) {
        let table = SparseTable::with_values((0..len).map(|i| Some((i, i + 1))), None, join);
        for (start, end) in (0..=len).flat_map(|end| (0..=end).map(move |start| (start, end))) {
            assert_eq!(table.fold(start..end), (start < end).then_some((start, end)));
        }
    }
}

#[test]
fn minima_agree_with_a_scan() {
    let mut rng = Rng::new(1);
    let values = [rng.vec(3000, ..), vec![i64::MIN, i64::MAX]].concat();
    let table = SparseTable::with_values(values.clone(), i64::MAX, i64::min);
    assert_eq!(table.values(), values);
    for _ in 0..2000 {
        let end = rng.range(0..values.len());
        let start = rng.range(0..=end);
        assert_eq!(Some(&table.fold(start..=end)), values[start..=end].iter().min());
    }
}

#[test]
#[should_panic(expected = "sparse-table: 0..4 is not a range in 0..3")]
fn a_range_past_the_end_is_refused() {
    SparseTable::with_values(0..3, 0, u32::max).fold(..4);
}
