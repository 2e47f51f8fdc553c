//! Folds and searches against a plain vector, with operations that do not commute.

use std::fmt::Debug;

use rng::Rng;
use segtree::Segtree;

fn check_folds<T: Clone + PartialEq + Debug>(
    identity: T,
    operation: fn(T, T) -> T,
    value: fn(&mut Rng) -> T,
) {
    let mut rng = Rng::new(1);
    for len in 1..=33 {
        let mut values: Vec<T> = (0..len).map(|_| value(&mut rng)).collect();
        let mut tree = Segtree::with_values(values.clone(), identity.clone(), operation);
        for _ in 0..5 {
            for range in (0..=len).flat_map(|end| (0..=end).map(move |start| start..end)) {
                let fold = values[range.clone()].iter().cloned().fold(identity.clone(), operation);
                assert_eq!(tree.fold(range), fold);
            }
            let (index, other, new) = (rng.range(0..len), rng.range(0..len), value(&mut rng));
            tree.set(index, new.clone());
            values[index] = new.clone();
            tree.update(other, |old| operation(old, new.clone()));
            values[other] = operation(values[other].clone(), new);
            assert_eq!(tree.values(), values);
        }
    }
}

#[test]
fn light_values_agree_with_loops() {
    let compose = |[a, b]: [u32; 2], [c, d]: [u32; 2]| [a * c % 1009, (b * c + d) % 1009];
    check_folds([1, 0], compose, |rng| [rng.range(1..1009), rng.range(0..1009)]);
}

#[test]
fn heavy_values_agree_with_loops() {
    check_folds(String::new(), |a, b| a + &b, |rng| rng.string(1, "abcdefgh"));
}

#[test]
fn searches_stop_at_every_place_in_few_steps() {
    for len in 0..=33_usize {
        // An empty value makes several ranges fold alike, of which the longest must be found.
        let word = |i| if i % 5 == 3 { String::new() } else { format!("{i},") };
        let words = Vec::from_iter((0..len).map(word));
        let tree = Segtree::with_values(words.clone(), String::new(), |a, b| a + &b);
        for (start, end) in (0..=len).flat_map(|end| (0..=end).map(move |start| (start, end))) {
            let (text, mut steps) = (words[start..end].concat(), 0);
            let right = tree.max_right(start, |fold| {
                steps += 1;
                text.starts_with(&fold)
            });
            let left = tree.min_left(end, |fold| {
                steps += 1;
                text.ends_with(&fold)
            });
            assert_eq!(right, (end..len).find(|&i| !words[i].is_empty()).unwrap_or(len));
            assert_eq!(left, (0..start).rfind(|&i| !words[i].is_empty()).map_or(0, |i| i + 1));
            assert!(steps <= 4 * (len.next_power_of_two().ilog2() + 1));
        }
    }
}

#[test]
fn an_empty_tree_folds_to_the_identity() {
    assert_eq!(Segtree::with_values([], i64::MAX, i64::min).fold(..), i64::MAX);
}

#[test]
#[should_panic(expected = "segtree: 3 is not an index in 0..3")]
fn a_spare_leaf_cannot_be_set() {
    Segtree::new(3, 0, u32::max).set(3, 1);
}

#[test]
#[should_panic(expected = "segtree: 0..4 is not a range in 0..3")]
fn a_range_past_the_end_is_refused() {
    Segtree::new(3, 0, u32::max).fold(..4);
}

#[test]
#[should_panic(expected = "segtree: the condition must hold for the identity")]
fn a_search_with_no_answer_is_refused() {
    Segtree::new(3, 0, u32::max).max_right(0, |highest| highest > 0);
}
