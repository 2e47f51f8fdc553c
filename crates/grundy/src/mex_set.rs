//! The mex under insertion and removal.

use std::collections::HashMap;

use fasthash::FastState;

/// A multiset of any values that knows its mex. An operation takes amortised O(log n) time, with
/// the logarithm to base 64.
///
/// ```
/// let mut window = grundy::MexSet::from_iter([0, 1, 1, 3]);
/// window.insert(2);
/// window.remove(1);
/// assert_eq!(window.mex(), 4);
/// ```
#[derive(Clone, Debug, Default)]
pub struct MexSet {
    /// The counts of the values below its length, which is never less than the mex.
    small: Vec<usize>,
    large: HashMap<usize, usize, FastState>,
    /// The first level has a bit for each small value that is present, and each later level for
    /// each full word of the one before. The last level is one word, which is never full.
    levels: Vec<Vec<u64>>,
}

impl MexSet {
    /// An empty multiset.
    ///
    /// ```
    /// assert_eq!(grundy::MexSet::new().mex(), 0);
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one copy of `value`.
    ///
    /// ```
    /// let mut set = grundy::MexSet::new();
    /// set.insert(0);
    /// assert_eq!(set.mex(), 1);
    /// ```
    pub fn insert(&mut self, value: usize) {
        match self.small.get_mut(value) {
            Some(count) => {
                *count += 1;
                self.mark(value);
            }
            None => *self.large.entry(value).or_insert(0) += 1,
        }
        while self.mex() == self.small.len() {
            self.grow();
        }
    }

    /// Removes one copy of `value`, and tells whether there was one.
    ///
    /// ```
    /// let mut set = grundy::MexSet::from_iter([7]);
    /// assert!(set.remove(7) && !set.remove(7));
    /// ```
    pub fn remove(&mut self, value: usize) -> bool {
        let count = self.small.get_mut(value).or_else(|| self.large.get_mut(&value));
        let Some(count) = count.filter(|count| **count > 0) else { return false };
        *count -= 1;
        if *count == 0 {
            if value < self.small.len() {
                self.unmark(value);
            } else {
                self.large.remove(&value);
            }
        }
        true
    }

    /// The least non-negative integer of which there is no copy.
    ///
    /// ```
    /// assert_eq!(grundy::MexSet::from_iter([0, 2]).mex(), 1);
    /// ```
    pub fn mex(&self) -> usize {
        self.levels.iter().rev().fold(0, |at, level| 64 * at + level[at].trailing_ones() as usize)
    }

    fn mark(&mut self, mut bit: usize) {
        for level in &mut self.levels {
            level[bit / 64] |= 1 << (bit % 64);
            bit /= 64;
            if level[bit] != u64::MAX {
                break;
            }
        }
    }

    fn unmark(&mut self, mut bit: usize) {
        for level in &mut self.levels {
            level[bit / 64] &= !(1 << (bit % 64));
            bit /= 64;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let (old, new) = (self.small.len(), (2 * self.small.len()).max(63));
        self.small.extend((old..new).map(|value| self.large.remove(&value).unwrap_or(0)));
        // One bit more than there are values keeps a gap in every level.
        let lens = std::iter::successors(Some(new + 1), |&len| (len > 1).then_some(len / 64 + 1));
        self.levels = lens.skip(1).map(|words| vec![0; words]).collect();
        for value in 0..new {
            if self.small[value] > 0 {
                self.mark(value);
            }
        }
    }
}

impl FromIterator<usize> for MexSet {
    fn from_iter<I: IntoIterator<Item = usize>>(values: I) -> Self {
        let mut set = Self::new();
        values.into_iter().for_each(|value| set.insert(value));
        set
    }
}
