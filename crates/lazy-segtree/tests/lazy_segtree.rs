//! The tree against a plain vector.

use std::fmt::Debug;
use std::ops::Range;

use lazy_segtree::LazySegtree;
use rng::Rng;

fn range(rng: &mut Rng, len: usize) -> Range<usize> {
    let (a, b) = (rng.range(0..=len), rng.range(0..=len));
    a.min(b)..a.max(b)
}

/// Neither the fold nor the updates commute: the values are words, and an update maps letters.
#[test]
fn words_agree_with_a_vector() {
    type Map = [u8; 3];
    let translate = |word: Vec<u8>, map: Map, len: usize| {
        assert!(len > 0 && len == word.len());
        Vec::from_iter(word.into_iter().map(|letter| map[usize::from(letter)]))
    };
    let compose = |first: Map, second: Map| first.map(|letter| second[usize::from(letter)]);
    let mut rng = Rng::new(1);
    for len in (0..=35).cycle().take(108) {
        let mut letters = rng.vec::<u8>(len, 0..3);
        let words = letters.iter().map(|&letter| vec![letter]);
        let join = |a, b| [a, b].concat();
        let mut tree = LazySegtree::with_values(words, Vec::new(), join, translate, compose);
        for _ in 0..60 {
            let (changed, map) = (range(&mut rng, len), [(); 3].map(|()| rng.range(0..3)));
            tree.apply(changed.clone(), map);
            letters[changed].iter_mut().for_each(|letter| *letter = map[usize::from(*letter)]);
            if len > 0 && rng.chance(0.5) {
                let index = rng.range(0..len);
                assert_eq!(tree.get(index), [letters[index]]);
                letters[index] = rng.range(0..3);
                tree.set(index, vec![letters[index]]);
            }
            let Range { start, end } = range(&mut rng, len);
            let wanted = &letters[start..end];
            assert_eq!(tree.fold(start..end), wanted);
            assert_eq!(tree.max_right(start, |word| wanted.starts_with(&word)), end);
            assert_eq!(tree.min_left(end, |word| wanted.ends_with(&word)), start);
        }
    }
}

fn check<T: Clone + Debug + PartialEq>(
    mut tree: LazySegtree<
        T,
        i64,
        impl Fn(T, T) -> T,
        impl Fn(T, i64, usize) -> T,
        impl Fn(i64, i64) -> i64,
    >,
    mut values: Vec<i64>,
    update: fn(i64, i64) -> i64,
    fold: fn(&[i64]) -> T,
) {
    let mut rng = Rng::new(2);
    for _ in 0..100 {
        let (changed, by) = (range(&mut rng, values.len()), rng.range(-99..99));
        tree.apply(changed.clone(), by);
        values[changed].iter_mut().for_each(|value| *value = update(*value, by));
        let asked = range(&mut rng, values.len());
        assert_eq!(tree.fold(asked.clone()), fold(&values[asked]));
    }
}

#[test]
fn ready_made_trees_agree_with_a_vector() {
    let (add, assign) = (|old, by| old + by, |_, new| new);
    let min = |values: &[i64]| values.iter().copied().fold(i64::MAX, i64::min);
    let max = |values: &[i64]| values.iter().copied().fold(i64::MIN, i64::max);
    let sum = |values: &[i64]| values.iter().sum();
    for len in 0..20 {
        let values = || Rng::new(3).vec(len, -99..99);
        check(lazy_segtree::add_min(values()), values(), add, min);
        check(lazy_segtree::add_max(values()), values(), add, max);
        check(lazy_segtree::add_sum(values()), values(), add, sum);
        check(lazy_segtree::assign_min(values()), values(), assign, min);
        check(lazy_segtree::assign_max(values()), values(), assign, max);
        check(lazy_segtree::assign_sum(values()), values(), assign, sum);
    }
}

#[test]
fn values_may_reach_the_ends_of_their_type() {
    let mut tree = lazy_segtree::add_min([i64::MAX - 1, 0, i64::MIN]);
    tree.apply(.., 1);
    assert_eq!([0, 1, 2].map(|index| tree.get(index)), [i64::MAX, 1, i64::MIN + 1]);
}

#[test]
#[should_panic(expected = "lazy-segtree: a sum overflows the integer type")]
fn overflow_panics() {
    lazy_segtree::add_sum([0, 0]).apply(.., i32::MAX);
}

#[test]
#[should_panic(expected = "lazy-segtree: 3..4 is not a range in 0..3")]
fn a_spare_leaf_cannot_be_set() {
    lazy_segtree::add_sum([0; 3]).set(3, 1);
}
