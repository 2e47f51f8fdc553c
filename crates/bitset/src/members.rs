//! Finding and listing members.

use std::fmt;

use super::{bit, BitSet, BITS};

impl BitSet {
    /// The least member that is at least `start`.
    ///
    /// ```
    /// let set = bitset::BitSet::of(100, [2, 70]);
    /// assert_eq!([2, 3, 71].map(|start| set.first_from(start)), [Some(2), Some(70), None]);
    /// ```
    #[inline]
    pub fn first_from(&self, start: usize) -> Option<usize> {
        let mut index = start / BITS;
        let mut word = self.words.get(index)? & !(bit(start) - 1);
        while word == 0 {
            index += 1;
            word = *self.words.get(index)?;
        }
        Some(index * BITS + word.trailing_zeros() as usize)
    }

    /// The greatest member that is less than `end`.
    ///
    /// ```
    /// let set = bitset::BitSet::of(100, [2, 70]);
    /// assert_eq!([2, 70, 71].map(|end| set.last_before(end)), [None, Some(2), Some(70)]);
    /// ```
    #[inline]
    pub fn last_before(&self, end: usize) -> Option<usize> {
        let last = end.min(self.bound).checked_sub(1)?;
        let mut index = last / BITS;
        let mut word = self.words[index] & (bit(last) | (bit(last) - 1));
        while word == 0 {
            index = index.checked_sub(1)?;
            word = self.words[index];
        }
        Some(index * BITS + word.ilog2() as usize)
    }

    /// The members in increasing order.
    ///
    /// ```
    /// assert!(bitset::BitSet::of(100, [70, 2]).iter().eq([2, 70]));
    /// ```
    pub fn iter(&self) -> Members<'_> {
        self.into_iter()
    }
}

/// The iterator of [`BitSet::iter`].
///
/// ```
/// assert_eq!(bitset::BitSet::of(100, [70, 2]).iter().next_back(), Some(70));
/// ```
#[derive(Clone, Debug)]
pub struct Members<'a> {
    set: &'a BitSet,
    start: usize,
    end: usize,
}

impl Iterator for Members<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let member = self.set.first_from(self.start).filter(|&member| member < self.end)?;
        self.start = member + 1;
        Some(member)
    }
}

impl DoubleEndedIterator for Members<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        self.end = self.set.last_before(self.end).filter(|&member| member >= self.start)?;
        Some(self.end)
    }
}

impl<'a> IntoIterator for &'a BitSet {
    type Item = usize;
    type IntoIter = Members<'a>;

    fn into_iter(self) -> Members<'a> {
        Members { set: self, start: 0, end: self.bound }
    }
}

impl fmt::Debug for BitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}
