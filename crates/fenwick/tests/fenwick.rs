//! Sums and searches against a plain vector.

use std::fmt::Debug;

use fenwick::{Fenwick, Pair};
use modint::Mod998244353;
use prefix_sum::Summable;
use rng::Rng;

fn check<T: Summable + PartialEq + Debug>(number: fn(&mut Rng) -> T) {
    let mut rng = Rng::new(1);
    for len in 1..40 {
        let mut values: Vec<T> = (0..len).map(|_| number(&mut rng)).collect();
        let mut tree: Fenwick<T> = values.iter().copied().collect();
        for _ in 0..20 {
            let (index, new) = (rng.range(0..len), number(&mut rng));
            if rng.chance(0.5) {
                tree.set(index, new);
            } else {
                tree.subtract(index, values[index]);
                tree.add(index, new);
            }
            values[index] = new;
            assert_eq!(Vec::from_iter((0..tree.len()).map(|i| tree.get(i))), values);
            for range in (0..=len).flat_map(|end| (0..=end).map(move |start| start..end)) {
                let sum = values[range.clone()].iter().fold(T::default(), |sum, &x| sum + x);
                assert_eq!(tree.sum(range), sum);
            }
        }
    }
}

#[test]
fn sums_agree_with_loops() {
    check(|rng| rng.range(-1000..1000_i64));
    check(|rng| rng.range(0..1000_u32));
    check(|rng| Mod998244353::new(rng.bits()));
}

#[test]
fn a_search_finds_each_item_in_sorted_order() {
    let mut rng = Rng::new(2);
    for len in 1..70 {
        let (mut items, mut counts) = (rng.vec(30, 0..len), Fenwick::new(len));
        items.iter().for_each(|&item| counts.add(item, 1));
        items.sort_unstable();
        items.push(len);
        assert_eq!(Vec::from_iter((0..=30).map(|k| counts.max_prefix(|count| count <= k))), items);
    }
}

#[test]
fn long_sequences_agree_with_running_totals() {
    let mut rng = Rng::new(3);
    for len in [1023, 1024, 1025, 5000] {
        let values: Vec<u32> = rng.vec(len, 1..100);
        let (collected, mut added) = (Fenwick::from_iter(values.clone()), Fenwick::new(len));
        values.iter().enumerate().for_each(|(index, &value)| added.add(index, value));
        let mut total = 0;
        for (index, value) in values.into_iter().enumerate() {
            total += value;
            assert_eq!([collected.sum(..=index), added.sum(..=index)], [total; 2]);
            assert_eq!(added.max_prefix(|sum| sum <= total), index + 1);
        }
    }
}

#[test]
fn a_total_at_the_end_of_the_type_does_not_overflow() {
    let mut tree = Fenwick::from_iter([0, 0, u64::MAX, 0, 0]);
    tree.set(2, u64::MAX - 1);
    tree.add(4, 1);
    assert_eq!([tree.sum(..), tree.sum(3..)], [u64::MAX, 1]);
    assert_eq!(tree.max_prefix(|sum| sum < u64::MAX), 4);
}

#[test]
fn an_empty_tree_answers() {
    let tree = Fenwick::<i32>::new(0);
    assert_eq!((tree.sum(..), tree.max_prefix(|_| true)), (0, 0));
}

#[test]
#[should_panic(expected = "fenwick: 3 is not an index in 0..3")]
fn an_addition_past_the_end_is_refused() {
    Fenwick::new(3).add(3, 1);
}

#[test]
#[should_panic(expected = "fenwick: 0..4 is not a range in 0..3")]
fn a_range_past_the_end_is_refused() {
    Fenwick::<i32>::new(3).sum(..=3);
}

#[test]
#[should_panic(expected = "fenwick: the condition must hold for an empty range")]
fn a_search_with_no_answer_is_refused() {
    Fenwick::<i32>::new(3).max_prefix(|sum| sum < 0);
}

#[test]
fn a_tree_of_pairs_sums_each_part() {
    let mut rng = Rng::new(7);
    let (mut counts, mut totals) = ([0_u32; 30], [0_i64; 30]);
    let mut tree = Fenwick::new(30);
    for _ in 0..500 {
        let (index, count, total) = (rng.range(0..30), rng.range(0..9), rng.range(-99..99));
        tree.set(index, Pair(count, total));
        (counts[index], totals[index]) = (count, total);
        let range = rng.range(0..=index)..rng.range(index..=30);
        let sums = Pair(counts[range.clone()].iter().sum(), totals[range.clone()].iter().sum());
        assert_eq!(tree.sum(range), sums);
    }
}
