//! The transforms against sums over all pairs of sets.

use modint::Mod998244353 as Mint;
use rng::Rng;
use subset_transform::{and_convolve, or_convolve, xor_convolve, Ring};

fn naive<T: Ring + Default>(a: &[T], b: &[T], combine: fn(usize, usize) -> usize) -> Vec<T> {
    let mut table = vec![T::default(); a.len()];
    for (i, j) in (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j))) {
        table[combine(i, j)] = table[combine(i, j)] + a[i] * b[j];
    }
    table
}

#[test]
fn transforms_agree_with_their_definitions_and_are_undone() {
    type Transform = fn(&mut [i64]);
    type Weight = fn(usize, usize) -> i64;
    let kinds: [(Transform, Transform, Weight); 3] = [
        (subset_transform::sum_subsets, subset_transform::undo_sum_subsets, |s, t| {
            (s & t == t).into()
        }),
        (subset_transform::sum_supersets, subset_transform::undo_sum_supersets, |s, t| {
            (s & t == s).into()
        }),
        (subset_transform::hadamard, subset_transform::undo_hadamard, |s, t| {
            (-1_i64).pow((s & t).count_ones())
        }),
    ];
    let mut rng = Rng::new(1);
    for len in (0..7).map(|bits| 1 << bits) {
        for (transform, undo, weight) in kinds {
            let values = rng.vec(len, -1 << 50..1 << 50);
            let mut table = values.clone();
            transform(&mut table);
            assert!((0..len).all(|s| table[s] == (0..len).map(|t| weight(s, t) * values[t]).sum()));
            undo(&mut table);
            assert_eq!(table, values);
        }
    }
}

#[test]
fn convolutions_agree_for_integers_floats_and_residues() {
    let mut rng = Rng::new(2);
    for len in (0..7).map(|bits| 1 << bits) {
        let integers = [(); 2].map(|()| rng.vec::<i64>(len, -999..999));
        let [a, b] = &integers;
        assert_eq!(or_convolve(a, b), naive(a, b, |i, j| i | j));
        assert_eq!(and_convolve(a, b), naive(a, b, |i, j| i & j));
        assert_eq!(xor_convolve(a, b), naive(a, b, |i, j| i ^ j));
        let [a, b] = integers.map(|it| Vec::from_iter(it.into_iter().map(|it| it as f64 / 4.0)));
        assert_eq!(xor_convolve(&a, &b), naive(&a, &b, |i, j| i ^ j));
        let [a, b] = [(); 2].map(|()| Vec::from_iter((0..len).map(|_| Mint::new(rng.bits()))));
        assert_eq!(xor_convolve(&a, &b), naive(&a, &b, |i, j| i ^ j));
    }
}

#[test]
fn a_long_table_needs_no_wider_integers() {
    let mut table = vec![0; 1 << 10];
    table[5] = 30_000;
    assert_eq!(xor_convolve::<i32>(&table, &table)[..2], [900_000_000, 0]);
}

#[test]
#[should_panic(expected = "subset-transform: the length 0 is not a power of two")]
fn an_empty_table_is_refused() {
    subset_transform::sum_subsets::<u64>(&mut []);
}
