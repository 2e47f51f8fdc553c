//! Each list against a filter of all the tuples or masks.

use std::collections::BTreeSet;

use rng::Rng;

/// The tuples of `len` numbers below `base`, as the digits of a count.
fn all_tuples(base: usize, len: usize) -> impl Iterator<Item = Vec<usize>> {
    let digits = move |code| (0..len as u32).rev().map(|at| code / base.pow(at) % base).collect();
    (0..base.pow(len as u32)).map(move |code: usize| digits(code))
}

#[test]
fn each_distinct_permutation_comes_once() {
    let mut rng = Rng::new(1);
    for len in (0..=5).cycle().take(60) {
        let mut items = rng.vec(len, 0..4);
        let orders = all_tuples(len, len).filter(|it| BTreeSet::from_iter(it).len() == len);
        let arrange = |order: Vec<usize>| Vec::from_iter(order.iter().map(|&at| items[at]));
        let expected = Vec::from_iter(BTreeSet::from_iter(orders.map(arrange)));
        let mut found = Vec::new();
        enumerate::permutations(&items, |order| found.push(order.to_vec()));
        assert_eq!(found, expected);
        while enumerate::next_permutation(&mut items) {}
        assert_eq!(items, expected[0]);
    }
}

#[test]
fn combinations_are_the_increasing_tuples() {
    for (n, k) in (0..=5).flat_map(|n| (0..=6).map(move |k| (n, k))) {
        let mut found = Vec::new();
        enumerate::combinations(&Vec::from_iter(0..n), k, |chosen| found.push(chosen.to_vec()));
        let increasing = all_tuples(n, k).filter(|it| it.windows(2).all(|pair| pair[0] < pair[1]));
        assert_eq!(found, Vec::from_iter(increasing));
        if let Some(mut last) = found.last().cloned() {
            assert!(!enumerate::next_combination(&mut last, n));
            assert_eq!(last, found[0]);
        }
    }
}

#[test]
fn tuples_fill_their_shape() {
    let mut rng = Rng::new(2);
    for len in (0..=4).cycle().take(100) {
        let (shape, mut found) = (rng.vec(len, 0..=4), Vec::new());
        enumerate::tuples(&shape, |tuple| found.push(tuple.to_vec()));
        let fitting = all_tuples(4, len).filter(|it| it.iter().zip(&shape).all(|(a, b)| a < b));
        assert_eq!(found, Vec::from_iter(fitting));
    }
}

#[test]
fn masks_agree_with_a_filter() {
    for mask in 0..128 {
        assert!(enumerate::submasks(mask).eq((0..=mask).filter(|sub| sub & !mask == 0)));
    }
    for (n, k) in (0..=8).flat_map(|n| (0..=9).map(move |k| (n, k))) {
        let expected = (0..1_usize << n).filter(|mask| mask.count_ones() as usize == k);
        assert!(enumerate::masks(n, k).eq(expected), "{k} of {n}");
    }
}

#[test]
fn the_highest_bit_works() {
    let (bits, top) = (usize::BITS as usize, !(usize::MAX >> 1));
    assert!(enumerate::submasks(top | 1).eq([0, 1, top, top | 1]));
    assert!(enumerate::masks(bits, bits).eq([usize::MAX]));
    assert!(enumerate::masks(bits, 1).eq((0..bits).map(|bit| 1 << bit)));
    assert_eq!(enumerate::masks(bits, bits - 2).count(), bits * (bits - 1) / 2);
}
