//! Sweeps the table one strip at a time, so that a symbol needs one word, not a whole column.

use std::hash::Hash;

use fasthash::FastMap;

use super::strip::{Strip, Word};

/// An item's number in the alphabet.
pub(super) type Symbol = usize;

/// For each symbol, the rows of the current strip that hold it. All zero between strips.
pub(super) struct Masks(Vec<Word>);

/// Numbers the items of `a` from 1. Those that only `b` has match nothing, so they can share 0.
pub(super) fn encode<T: Eq + Hash>(a: &[T], b: &[T]) -> (Vec<Symbol>, Vec<Symbol>, Masks) {
    let mut symbols = FastMap::default();
    let a = Vec::from_iter(a.iter().map(|item| {
        let unused = symbols.len() + 1;
        *symbols.entry(item).or_insert(unused)
    }));
    let b = Vec::from_iter(b.iter().map(|item| symbols.get(item).copied().unwrap_or(0)));
    (a, b, Masks(vec![0; symbols.len() + 1]))
}

/// The distance between `b` and each prefix of `a`.
pub(super) fn last_column<S: Strip>(a: &[Symbol], b: &[Symbol], masks: &mut Masks) -> Vec<usize> {
    let masks = masks.0.as_mut_slice();
    let mut carries = vec![S::FIRST_ROW; b.len()];
    let mut distance = b.len();
    let mut column = Vec::with_capacity(a.len() + 1);
    column.push(distance);
    for rows in a.chunks(Word::BITS as usize) {
        for (row, &symbol) in rows.iter().enumerate() {
            masks[symbol] |= 1 << row;
        }
        let (rises, falls) = sweep::<S>(b, masks, &mut carries).rises_and_falls();
        for (row, &symbol) in rows.iter().enumerate() {
            masks[symbol] = 0;
            distance += usize::from((rises >> row) & 1 != 0);
            distance -= usize::from((falls >> row) & 1 != 0);
            column.push(distance);
        }
    }
    column
}

fn sweep<S: Strip>(b: &[Symbol], masks: &[Word], carries: &mut [S::Carry]) -> S {
    let mut strip = S::FIRST_COLUMN;
    for (&symbol, carry) in b.iter().zip(carries) {
        *carry = strip.advance(masks[symbol], *carry);
    }
    strip
}

/// The lengths of the common prefix, and of the common suffix of the rest. Some best alignment
/// keeps both.
pub(super) fn common_ends<T: Eq>(a: &[T], b: &[T]) -> (usize, usize) {
    let prefix = a.iter().zip(b).take_while(|(x, y)| x == y).count();
    let backwards = a[prefix..].iter().rev().zip(b[prefix..].iter().rev());
    (prefix, backwards.take_while(|(x, y)| x == y).count())
}

pub(super) fn distance<S: Strip, T: Eq + Hash>(a: &[T], b: &[T]) -> usize {
    let (prefix, suffix) = common_ends(a, b);
    let (a, b, mut masks) = encode(&a[prefix..a.len() - suffix], &b[prefix..b.len() - suffix]);
    last_column::<S>(&a, &b, &mut masks)[a.len()]
}
