//! A set of the integers below a bound, in one bit each: a DP over `bool`, 64 states at a time.
//!
//! `<<` adds a number to every member and `>>` subtracts it; what leaves `0..bound` is dropped.
//! `&`, `|`, `^` and `-` combine two sets, and panic unless their bounds are equal. `!` is the
//! complement. Whatever concerns a whole set takes O(bound / 64) time.
//!
//! ```
//! let mut sums = bitset::BitSet::of(11, [0]);
//! for weight in [3, 5, 7] {
//!     sums.or_shl(weight);
//! }
//! assert_eq!(Vec::from_iter(&sums), [0, 3, 5, 7, 8, 10]);
//! assert_eq!(Vec::from_iter(&(&sums >> 2 & &sums)), [3, 5, 8]);
//! ```

mod members;
mod operators;
mod shift;

pub use self::members::Members;

const BITS: usize = u64::BITS as usize;

/// A subset of `0..bound`.
///
/// ```
/// let mut set = bitset::BitSet::new(100);
/// set.extend([70, 2]);
/// assert_eq!(format!("{set:?}"), "{2, 70}");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitSet {
    bound: usize,
    /// The bits from `bound` on are zero.
    words: Vec<u64>,
}

impl BitSet {
    /// The empty subset of `0..bound`.
    ///
    /// ```
    /// assert!(bitset::BitSet::new(5).is_empty());
    /// ```
    pub fn new(bound: usize) -> Self {
        Self { bound, words: vec![0; bound / BITS + usize::from(bound % BITS != 0)] }
    }

    /// The subset of `0..bound` with these members. Panics if one is not below `bound`.
    ///
    /// ```
    /// assert_eq!(bitset::BitSet::of(5, 0..5), !bitset::BitSet::new(5));
    /// ```
    #[track_caller]
    pub fn of(bound: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::new(bound);
        set.extend(members);
        set
    }

    /// The least number that cannot be a member.
    ///
    /// ```
    /// assert_eq!(bitset::BitSet::of(5, [1]).bound(), 5);
    /// ```
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Whether `number` is a member. It may lie beyond the bound.
    ///
    /// ```
    /// let set = bitset::BitSet::of(5, [1]);
    /// assert!(set.contains(1) && !set.contains(2) && !set.contains(1000));
    /// ```
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.words.get(number / BITS).is_some_and(|word| word & bit(number) != 0)
    }

    /// Adds `number`, and tells whether it is new. Panics if it is not below the bound.
    ///
    /// ```
    /// let mut set = bitset::BitSet::new(5);
    /// assert!(set.insert(3) && !set.insert(3));
    /// ```
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, number: usize) -> bool {
        assert!(number < self.bound, "bitset: {number} is outside 0..{}", self.bound);
        let is_new = !self.contains(number);
        self.words[number / BITS] |= bit(number);
        is_new
    }

    /// Takes `number` out, and tells whether it was a member.
    ///
    /// ```
    /// let mut set = bitset::BitSet::of(5, [3]);
    /// assert!(set.remove(3) && !set.remove(3));
    /// ```
    #[inline]
    pub fn remove(&mut self, number: usize) -> bool {
        let was_member = self.contains(number);
        if was_member {
            self.words[number / BITS] ^= bit(number);
        }
        was_member
    }

    /// Takes every member out.
    ///
    /// ```
    /// let mut set = bitset::BitSet::of(5, [3]);
    /// set.clear();
    /// assert!(set.is_empty());
    /// ```
    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// Whether there is no member.
    ///
    /// ```
    /// assert!(!bitset::BitSet::of(5, [3]).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The number of members.
    ///
    /// ```
    /// assert_eq!(bitset::BitSet::of(5, [1, 3]).count(), 2);
    /// ```
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The size of the intersection, which is not built. Panics unless the bounds are equal.
    ///
    /// ```
    /// use bitset::BitSet;
    /// assert_eq!(BitSet::of(9, 0..5).count_common(&BitSet::of(9, 3..9)), 2);
    /// ```
    #[track_caller]
    pub fn count_common(&self, other: &Self) -> usize {
        self.assert_same_bound(other);
        self.words.iter().zip(&other.words).map(|(a, b)| (a & b).count_ones() as usize).sum()
    }

    #[track_caller]
    fn assert_same_bound(&self, other: &Self) {
        let (ours, theirs) = (self.bound, other.bound);
        assert!(ours == theirs, "bitset: the bounds {ours} and {theirs} differ");
    }

    fn drop_beyond_bound(&mut self) {
        if let Some(word) = self.words.get_mut(self.bound / BITS) {
            *word &= bit(self.bound) - 1;
        }
    }
}

impl Extend<usize> for BitSet {
    #[track_caller]
    fn extend<I: IntoIterator<Item = usize>>(&mut self, members: I) {
        for member in members {
            self.insert(member);
        }
    }
}

/// The bit that stands for `number` in its word.
#[inline]
fn bit(number: usize) -> u64 {
    1 << (number % BITS)
}
