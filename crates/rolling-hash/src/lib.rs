//! Compares any two substrings in O(1).
//!
//! ```
//! use rolling_hash::{Fingerprint, RollingHash};
//!
//! let text = RollingHash::new(b"abracadabra");
//! assert_eq!(text.of(..4), text.of(7..));
//! assert_eq!(text.of(1..3).join(text.of(10..)), Fingerprint::of(b"bra"));
//! assert_eq!(text.common_prefix(0.., 3..), 1);
//! ```
//!
//! The hash is a polynomial modulo the prime 2⁶¹ − 1, at a point that is drawn anew in each run. So no
//! input can be prepared against it: two texts of n letters collide with a chance of about n / 2⁶¹.
//! A letter may be anything with `Hash`. All texts of one run can be compared with each other, if
//! their letters have one type.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Range, RangeBounds};
use std::sync::OnceLock;

const MODULUS: u64 = (1 << 61) - 1;

/// The hash of a text. Equal texts have equal ones, and their order means nothing.
///
/// ```
/// use rolling_hash::Fingerprint;
///
/// assert_ne!(Fingerprint::of(&[0]), Fingerprint::of(&[0, 0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint {
    value: u64,
    /// The base, to the power of the length.
    shift: u64,
}

impl Fingerprint {
    /// That of the empty text, and so the identity of [`join`](Self::join).
    pub const EMPTY: Self = Self { value: 0, shift: 1 };

    /// That of a whole text, in O(n).
    ///
    /// ```
    /// assert_eq!(rolling_hash::Fingerprint::of(b""), rolling_hash::Fingerprint::EMPTY);
    /// ```
    pub fn of<T: Hash>(text: &[T]) -> Self {
        text.iter().map(Self::of_letter).fold(Self::EMPTY, Self::join)
    }

    /// That of this text followed by another, in O(1). With it, a `segtree` hashes a text that changes.
    ///
    /// ```
    /// use rolling_hash::Fingerprint;
    ///
    /// assert_eq!(Fingerprint::of(b"sen").join(Fingerprint::of(b"te")), Fingerprint::of(b"sente"));
    /// ```
    #[inline]
    #[must_use]
    pub fn join(self, next: Self) -> Self {
        Self {
            value: mul_add(self.value, next.shift, next.value),
            shift: mul_add(self.shift, next.shift, 0),
        }
    }

    fn of_letter<T: Hash>(letter: &T) -> Self {
        static BASES: OnceLock<[u64; 2]> = OnceLock::new();
        let random = |()| RandomState::new().build_hasher().finish() % MODULUS;
        let [shift, base] = *BASES.get_or_init(|| [(); 2].map(random));
        let mut hasher = LetterHasher { value: 1, base };
        letter.hash(&mut hasher);
        Self { value: hasher.finish(), shift }
    }
}

/// The hashes of a text's substrings. A method panics on a range that is not within `0..n`.
///
/// ```
/// let text = rolling_hash::RollingHash::new(&[-1, 5, -1, 5]);
/// assert_eq!(text.of(..2), text.of(2..));
/// ```
#[derive(Clone, Debug)]
pub struct RollingHash {
    prefixes: Vec<Fingerprint>,
}

impl RollingHash {
    /// Takes O(n) time.
    ///
    /// ```
    /// use rolling_hash::RollingHash;
    ///
    /// assert_eq!(RollingHash::new(b"shogi").of(3..4), RollingHash::new(b"go").of(..1));
    /// ```
    pub fn new<T: Hash>(text: &[T]) -> Self {
        let mut prefixes = vec![Fingerprint::EMPTY; text.len() + 1];
        for (index, letter) in text.iter().enumerate() {
            prefixes[index + 1] = prefixes[index].join(Fingerprint::of_letter(letter));
        }
        Self { prefixes }
    }

    /// The hash of the letters in `range`, in O(1).
    ///
    /// ```
    /// assert_eq!(rolling_hash::RollingHash::new(b"go").of(1..1), rolling_hash::Fingerprint::EMPTY);
    /// ```
    #[inline]
    #[track_caller]
    pub fn of(&self, range: impl RangeBounds<usize>) -> Fingerprint {
        let Range { start, end } = self.indices(range);
        let shift = self.prefixes[end - start].shift;
        let value = mul_add(MODULUS - self.prefixes[start].value, shift, self.prefixes[end].value);
        Fingerprint { value, shift }
    }

    /// The length of the common prefix of two substrings, in O(log n).
    ///
    /// ```
    /// assert_eq!(rolling_hash::RollingHash::new(b"banana").common_prefix(1.., 3..), 3);
    /// ```
    #[track_caller]
    pub fn common_prefix(&self, a: impl RangeBounds<usize>, b: impl RangeBounds<usize>) -> usize {
        let (a, b) = (self.indices(a), self.indices(b));
        let most = a.len().min(b.len());
        let longer = (0..usize::BITS - most.leading_zeros()).rev().map(|bit| 1 << bit);
        longer.fold(0, |len, more| {
            let prefix = |start: usize| self.of(start..start + len + more);
            len + if len + more <= most && prefix(a.start) == prefix(b.start) { more } else { 0 }
        })
    }

    #[inline]
    #[track_caller]
    fn indices(&self, range: impl RangeBounds<usize>) -> Range<usize> {
        checked_range::indices("rolling-hash", range, self.prefixes.len() - 1)
    }
}

/// A letter may exceed the modulus, so its bytes are a polynomial of their own, at a second point.
struct LetterHasher {
    value: u64,
    base: u64,
}

impl Hasher for LetterHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(4) {
            let digit = chunk.iter().fold(1, |digit, &byte| digit << 8 | u64::from(byte));
            self.value = mul_add(self.value, self.base, digit);
        }
    }

    fn finish(&self) -> u64 {
        self.value
    }
}

/// `a * b + c`, where `a` is at most the modulus and the others are below it.
#[inline]
fn mul_add(a: u64, b: u64, c: u64) -> u64 {
    let wide = u128::from(a) * u128::from(b) + u128::from(c);
    let sum = (wide >> 61) as u64 + (wide as u64 & MODULUS);
    sum.min(sum.wrapping_sub(MODULUS))
}
