//! Hash maps and sets for when the standard ones are too slow.
//!
//! Every map draws its own random key, so an input written in advance cannot make its keys collide.
//! The hash is not cryptographic, and the order of iteration changes from run to run.
//!
//! ```
//! let mut count = fasthash::FastMap::default();
//! for word in ["go", "shogi", "go"] {
//!     *count.entry(word).or_insert(0) += 1;
//! }
//! assert_eq!(count["go"], 2);
//! ```

use std::collections::hash_map::RandomState;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hasher};

/// A [`HashMap`] with the fast hash. Make one with `default()` or `collect()`.
///
/// ```
/// let squares: fasthash::FastMap<_, _> = (0..9).map(|x| (x * x, x)).collect();
/// assert_eq!(squares[&49], 7);
/// ```
pub type FastMap<K, V> = HashMap<K, V, FastState>;

/// A [`HashSet`] with the fast hash. Make one with `default()` or `collect()`.
///
/// ```
/// assert_eq!(fasthash::FastSet::from_iter([3, 1, 3]).len(), 2);
/// ```
pub type FastSet<K> = HashSet<K, FastState>;

/// A hash function, drawn at random by `default()`.
///
/// ```
/// let state = fasthash::FastState::default();
/// let mut seen = std::collections::HashSet::with_capacity_and_hasher(9, state);
/// assert!(seen.insert(1));
/// ```
#[derive(Clone, Debug)]
pub struct FastState(FastHasher);

impl Default for FastState {
    fn default() -> Self {
        let random = || RandomState::new().build_hasher().finish();
        Self(FastHasher { state: random(), key: random() | 1 })
    }
}

impl BuildHasher for FastState {
    type Hasher = FastHasher;

    #[inline]
    fn build_hasher(&self) -> FastHasher {
        self.0.clone()
    }
}

/// The hasher of [`FastState`]: one multiplication for each word, and one to finish.
///
/// ```
/// use std::hash::{BuildHasher, Hasher};
/// let empty = fasthash::FastState::default().build_hasher();
/// let mut hasher = empty.clone();
/// hasher.write_u64(7);
/// assert_ne!(hasher.finish(), empty.finish());
/// ```
#[derive(Clone, Debug)]
pub struct FastHasher {
    state: u64,
    key: u64,
}

/// Both halves of the product. In the low half alone, a high bit of `x` never reaches a lower one,
/// which gives collisions that hold for every key.
#[inline]
fn folded_product(x: u64, y: u64) -> u64 {
    let product = u128::from(x) * u128::from(y);
    product as u64 ^ (product >> 64) as u64
}

impl Hasher for FastHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.state = folded_product(self.state ^ word, self.key);
    }

    #[inline]
    fn write_u8(&mut self, word: u8) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let tail = words.remainder();
        for word in words {
            self.write_u64(u64::from_le_bytes(std::array::from_fn(|i| word[i])));
        }
        if !tail.is_empty() {
            // The leading 1 tells tails of different lengths apart.
            self.write_u64(tail.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    /// One product leaves the keys of an arithmetic progression in clusters; a second spreads them.
    #[inline]
    fn finish(&self) -> u64 {
        folded_product(self.state, 0x9e37_79b9_7f4a_7c15)
    }
}
