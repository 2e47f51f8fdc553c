//! Hirschberg's recursion: find where a best alignment crosses the middle of `b`, and solve the two
//! sides. Together they have half the area, and no table is ever stored.

use std::hash::Hash;

use super::strip::Strip;
use super::table::{common_ends, encode, last_column, Masks, Symbol};

type Pair = (usize, usize);

/// The pairs of equal items that a best alignment keeps, in order.
pub(super) fn kept_pairs<S: Strip, T: Eq + Hash>(a: &[T], b: &[T]) -> Vec<Pair> {
    let (a, b, mut masks) = encode(a, b);
    let mut kept = Vec::new();
    align::<S>(&a, &b, (0, 0), &mut masks, &mut kept);
    kept
}

/// `a` and `b` start at `i` and `j` of the whole sequences.
fn align<S: Strip>(
    a: &[Symbol],
    b: &[Symbol],
    (i, j): Pair,
    masks: &mut Masks,
    kept: &mut Vec<Pair>,
) {
    let (prefix, suffix) = common_ends(a, b);
    kept.extend((i..i + prefix).zip(j..));
    let (a, b) = (&a[prefix..a.len() - suffix], &b[prefix..b.len() - suffix]);
    let (i, j) = (i + prefix, j + prefix);
    match (a, b) {
        ([], _) | (_, []) => {}
        ([only], _) => kept.extend(b.iter().position(|item| item == only).map(|k| (i, j + k))),
        (_, [only]) => kept.extend(a.iter().position(|item| item == only).map(|k| (i + k, j))),
        _ => {
            let (left, right) = b.split_at(b.len() / 2);
            let cut = best_cut::<S>(a, left, right, masks);
            align::<S>(&a[..cut], left, (i, j), masks, kept);
            align::<S>(&a[cut..], right, (i + cut, j + left.len()), masks, kept);
        }
    }
    kept.extend((0..suffix).map(|k| (i + a.len() + k, j + b.len() + k)));
}

/// How much of `a` a best alignment gives to `left`.
fn best_cut<S: Strip>(a: &[Symbol], left: &[Symbol], right: &[Symbol], masks: &mut Masks) -> usize {
    let reversed = |symbols: &[Symbol]| Vec::from_iter(symbols.iter().rev().copied());
    let prefixes = last_column::<S>(a, left, masks);
    let suffixes = last_column::<S>(&reversed(a), &reversed(right), masks);
    (0..=a.len()).min_by_key(|&cut| prefixes[cut] + suffixes[a.len() - cut]).unwrap_or(0)
}
