//! Sums and additions against plain loops.

use std::fmt::Debug;
use std::ops::{Bound, Range};

use modint::{Fixed, ModInt};
use prefix_sum::{Differences, Differences2d, Summable, Sums, Sums2d};
use rng::Rng;

fn ranges(len: usize) -> Vec<Range<usize>> {
    (0..=len).flat_map(|end| (0..=end).map(move |start| start..end)).collect()
}

fn total<T: Summable>(values: &[T]) -> T {
    values.iter().fold(T::default(), |sum, &value| sum + value)
}

fn check_sequences<T: Summable + PartialEq + Debug>(number: fn(&mut Rng) -> T) {
    let mut rng = Rng::new(1);
    for len in 0..20 {
        let (mut values, mut differences) = (vec![T::default(); len], Differences::new(len));
        for _ in 0..30 {
            let (range, amount) = (rng.pick(&ranges(len)), number(&mut rng));
            differences.add(range.clone(), amount);
            values[range].iter_mut().for_each(|value| *value = *value + amount);
        }
        assert_eq!(differences.into_values(), values);
        let mut sums = Sums::new(&values[..len / 2]);
        values[len / 2..].iter().for_each(|&value| sums.push(value));
        for range in ranges(len) {
            assert_eq!(sums.sum(range.clone()), total(&values[range]));
        }
    }
}

fn check_tables<T: Summable + PartialEq + Debug>(number: fn(&mut Rng) -> T) {
    let mut rng = Rng::new(2);
    for shape @ [height, width] in (0..49).map(|i| [i / 7, i % 7]) {
        let mut table = vec![vec![T::default(); width]; height];
        let mut differences = Differences2d::new(shape);
        for _ in 0..30 {
            let (rows, columns) = (rng.pick(&ranges(height)), rng.pick(&ranges(width)));
            let amount = number(&mut rng);
            differences.add(rows.clone(), columns.clone(), amount);
            for row in &mut table[rows] {
                row[columns.clone()].iter_mut().for_each(|value| *value = *value + amount);
            }
        }
        assert_eq!(differences.into_values(), table);
        let sums = Sums2d::from_fn(shape, |[row, column]| table[row][column]);
        for rows in ranges(height) {
            for columns in ranges(width) {
                let parts = table[rows.clone()].iter().map(|row| total(&row[columns.clone()]));
                assert_eq!(sums.sum(rows.clone(), columns.clone()), total(&Vec::from_iter(parts)));
            }
        }
        assert_eq!(Sums2d::new(&table).sum(.., ..), total(&table.concat()));
    }
}

fn check<T: Summable + PartialEq + Debug>(number: fn(&mut Rng) -> T) {
    check_sequences(number);
    check_tables(number);
}

#[test]
fn signed_numbers_agree_with_loops() {
    check(|rng| rng.range(-1000..1000_i64));
}

#[test]
fn unsigned_numbers_never_go_below_zero() {
    check(|rng| rng.range(0..1000_u32));
}

#[test]
fn modular_numbers_agree_with_loops() {
    check(|rng| ModInt::<Fixed<998_244_353>>::new(rng.bits()));
}

#[test]
fn every_kind_of_bound_means_what_it_does_for_a_slice() {
    let values = [1, 2, 4, 8, 16];
    let kinds = |at| [Bound::Included(at), Bound::Excluded(at), Bound::Unbounded];
    for range in kinds(1).into_iter().flat_map(|start| kinds(3).map(|end| (start, end))) {
        assert_eq!(Sums::new(&values).sum(range), total(&values[range]));
    }
}

#[test]
#[should_panic(expected = "prefix-sum: 2..1 is not a range in 0..3")]
fn a_backward_range_is_refused() {
    Sums::new(&[1, 2, 3]).sum(Range { start: 2, end: 1 });
}

#[test]
#[should_panic(expected = "prefix-sum: 0..3 is not a range in 0..2")]
fn columns_do_not_spill_into_the_next_row() {
    Differences2d::new([5, 2]).add(0..1, 0..3, 1);
}

#[test]
#[should_panic(expected = "prefix-sum: the rows differ in length")]
fn ragged_rows_are_refused() {
    Sums2d::new(&[vec![1], vec![2, 3]]);
}

#[test]
#[should_panic(expected = "is too large")]
fn a_shape_that_overflows_is_refused() {
    Differences2d::<i32>::new([usize::MAX / 2, 1]);
}
