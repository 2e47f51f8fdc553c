//! Random inputs from a seed, for `sente stress`. A seed gives the same values on every platform.
//!
//! ```
//! let mut rng = rng::Rng::from_args();
//! let n = rng.sized(2..=8); // small in the first rounds, and larger later
//! println!("{n}\n{}", rng.string(n, "()"));
//! for (u, v) in rng.tree(n) {
//!     println!("{} {}", u + 1, v + 1);
//! }
//! ```
//!
//! Every method panics if what it is asked for does not exist, as with an empty range.

mod graphs;
mod integer;

use std::collections::HashMap;
use std::ops::RangeBounds;

pub use self::graphs::Shape;
use self::integer::ends;
pub use self::integer::Integer;

/// The greatest size, at which [`Rng::sized`] takes its whole range.
const FULL_SIZE: u32 = 100;

/// A stream of random values, by SplitMix64. It is not for secrets.
///
/// ```
/// use rng::Rng;
/// assert_eq!(Rng::new(7).permutation(9), Rng::new(7).permutation(9));
/// ```
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
    size: u32,
}

impl Rng {
    /// The stream of `seed`, at the full size.
    ///
    /// ```
    /// assert_ne!(rng::Rng::new(1).bits(), rng::Rng::new(2).bits());
    /// ```
    pub fn new(seed: u64) -> Self {
        Self { state: seed, size: FULL_SIZE }
    }

    /// Takes the program's arguments `SEED SIZE`, which `sente stress` passes. Without them, the
    /// seed is 0 and the size 100.
    ///
    /// ```
    /// assert!(rng::Rng::from_args().range(0..6) < 6);
    /// ```
    pub fn from_args() -> Self {
        let mut numbers = std::env::args().skip(1).map(|text| {
            text.parse::<u64>().unwrap_or_else(|_| panic!("rng: `{text}` is no seed or size"))
        });
        let (seed, size) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(u64::MAX));
        Self::new(seed).with_size(size.min(FULL_SIZE.into()) as u32)
    }

    /// Sets the size for [`sized`](Self::sized), from 1 to 100.
    ///
    /// ```
    /// assert!(rng::Rng::new(1).with_size(1).sized(1..=200_000) <= 2);
    /// ```
    pub fn with_size(self, size: u32) -> Self {
        Self { size: size.min(FULL_SIZE), ..self }
    }

    /// 64 random bits.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(0).bits(), 0xe220_a839_7b1d_cdaf);
    /// ```
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// An integer of `range`, each as likely as any other.
    ///
    /// ```
    /// assert!((-3..=3).contains(&rng::Rng::new(1).range(-3..=3)));
    /// ```
    #[track_caller]
    pub fn range<T: Integer>(&mut self, range: impl RangeBounds<T>) -> T {
        let (least, span) = ends(&range);
        T::from_wide(least + i128::from(self.up_to(span)))
    }

    /// An integer from the low end of `range`. That part grows with the size, by at least 1 for
    /// every 4 and geometrically, to all of the range at 100.
    ///
    /// ```
    /// assert!(rng::Rng::new(1).with_size(50).sized(0..1 << 20) < 1 << 10);
    /// ```
    #[track_caller]
    pub fn sized<T: Integer>(&mut self, range: impl RangeBounds<T>) -> T {
        let (least, span) = ends(&range);
        let bits = (64 - span.leading_zeros()) * self.size / FULL_SIZE;
        let geometric = ((1u128 << bits) - 1) as u64;
        let reach = geometric.max(u64::from(self.size / 4 + 1)).min(span);
        T::from_wide(least + i128::from(self.up_to(reach)))
    }

    /// A number in `0.0..1.0`.
    ///
    /// ```
    /// assert!((0.0..1.0).contains(&rng::Rng::new(1).float()));
    /// ```
    pub fn float(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// `true` with the given probability.
    ///
    /// ```
    /// assert!(rng::Rng::new(1).chance(1.0) && !rng::Rng::new(1).chance(0.0));
    /// ```
    pub fn chance(&mut self, probability: f64) -> bool {
        self.float() < probability
    }

    /// One of `items`.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).pick(&["Yes", "Yes"]), "Yes");
    /// ```
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.range(0..items.len())].clone()
    }

    /// Puts `items` in a random order.
    ///
    /// ```
    /// let mut items = [1, 2, 3];
    /// rng::Rng::new(1).shuffle(&mut items);
    /// assert_eq!(items.iter().sum::<i32>(), 6);
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
    }

    /// The numbers `0..len` in a random order.
    ///
    /// ```
    /// assert!(rng::Rng::new(1).permutation(5).contains(&4));
    /// ```
    pub fn permutation(&mut self, len: usize) -> Vec<usize> {
        let mut items: Vec<_> = (0..len).collect();
        self.shuffle(&mut items);
        items
    }

    /// `len` integers of `range`.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).vec(3, 7..8), [7, 7, 7]);
    /// ```
    #[track_caller]
    pub fn vec<T: Integer>(&mut self, len: usize, range: impl RangeBounds<T>) -> Vec<T> {
        (0..len).map(|_| self.range((range.start_bound(), range.end_bound()))).collect()
    }

    /// `len` different integers of `range`, in a random order and O(len) time.
    ///
    /// ```
    /// assert_eq!(rng::Rng::new(1).distinct(3, 1..=3).iter().product::<i32>(), 6);
    /// ```
    #[track_caller]
    pub fn distinct<T: Integer>(&mut self, len: usize, range: impl RangeBounds<T>) -> Vec<T> {
        if len == 0 {
            return Vec::new();
        }
        let (least, span) = ends(&range);
        assert!(len as u64 - 1 <= span, "rng: the range has fewer than {len} integers");
        // A shuffle of the whole range that stores only what it has moved.
        let mut moved = HashMap::new();
        let take = |first: u64| {
            let chosen = first + self.up_to(span - first);
            let displaced = moved.get(&first).copied().unwrap_or(first);
            T::from_wide(least + i128::from(moved.insert(chosen, displaced).unwrap_or(chosen)))
        };
        (0..len as u64).map(take).collect()
    }

    /// `len` characters of `alphabet`.
    ///
    /// ```
    /// assert!(rng::Rng::new(1).string(4, "01").chars().all(|c| c.is_digit(2)));
    /// ```
    #[track_caller]
    pub fn string(&mut self, len: usize, alphabet: &str) -> String {
        let letters: Vec<_> = alphabet.chars().collect();
        (0..len).map(|_| self.pick(&letters)).collect()
    }

    /// A number in `0..=most`, with no bias.
    fn up_to(&mut self, most: u64) -> u64 {
        let mask = u64::MAX.checked_shr(most.leading_zeros()).unwrap_or(0);
        loop {
            let candidate = self.bits() & mask;
            if candidate <= most {
                return candidate;
            }
        }
    }
}
