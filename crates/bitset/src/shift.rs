//! Shifts in place. Each runs in the direction that reads a word before it is overwritten.

use std::ops::{ShlAssign, ShrAssign};

use super::{BitSet, BITS};

impl BitSet {
    /// `set |= &set << shift`, in one pass and with no copy: a step of subset sum.
    ///
    /// ```
    /// let mut set = bitset::BitSet::of(10, [1, 8]);
    /// set.or_shl(3);
    /// assert!(set.iter().eq([1, 4, 8]));
    /// ```
    pub fn or_shl(&mut self, shift: usize) {
        self.shift_up(shift, |old, shifted| old | shifted);
    }

    /// `set |= &set >> shift`, in one pass and with no copy.
    ///
    /// ```
    /// let mut set = bitset::BitSet::of(10, [1, 8]);
    /// set.or_shr(3);
    /// assert!(set.iter().eq([1, 5, 8]));
    /// ```
    pub fn or_shr(&mut self, shift: usize) {
        self.shift_down(shift, |old, shifted| old | shifted);
    }

    fn shift_up(&mut self, shift: usize, merge: impl Fn(u64, u64) -> u64) {
        let words = self.words.as_mut_slice();
        let (whole, part) = (words.len().min(shift / BITS), shift % BITS);
        let kept = words.len() - whole;
        for from in (1..kept).rev() {
            // Two shifts, because one by 64 would overflow.
            let shifted = (words[from] << part) | (words[from - 1] >> 1 >> (BITS - 1 - part));
            words[from + whole] = merge(words[from + whole], shifted);
        }
        if kept > 0 {
            words[whole] = merge(words[whole], words[0] << part);
        }
        for word in &mut words[..whole] {
            *word = merge(*word, 0);
        }
        self.drop_beyond_bound();
    }

    fn shift_down(&mut self, shift: usize, merge: impl Fn(u64, u64) -> u64) {
        let words = self.words.as_mut_slice();
        let (whole, part) = (words.len().min(shift / BITS), shift % BITS);
        let kept = words.len() - whole;
        for from in whole + 1..words.len() {
            let shifted = (words[from - 1] >> part) | (words[from] << 1 << (BITS - 1 - part));
            words[from - 1 - whole] = merge(words[from - 1 - whole], shifted);
        }
        if kept > 0 {
            words[kept - 1] = merge(words[kept - 1], words[words.len() - 1] >> part);
        }
        for word in &mut words[kept..] {
            *word = merge(*word, 0);
        }
    }
}

impl ShlAssign<usize> for BitSet {
    fn shl_assign(&mut self, shift: usize) {
        self.shift_up(shift, |_, shifted| shifted);
    }
}

impl ShrAssign<usize> for BitSet {
    fn shr_assign(&mut self, shift: usize) {
        self.shift_down(shift, |_, shifted| shifted);
    }
}
