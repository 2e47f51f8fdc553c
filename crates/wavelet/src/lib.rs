//! A wavelet matrix: order statistics of any range of a sequence that never changes.
//!
//! ```
//! let digits = wavelet::Wavelet::new(&[3, 1, 4, 1, 5, 9, 2, 6]);
//! assert_eq!(digits.kth(2..6, 1), Some(4));
//! assert_eq!(digits.count(2..6, 4..=5), 2);
//! ```

use std::ops::{Bound, Range, RangeBounds};

/// A fixed sequence. A query takes O(log n) time, and panics on a range that is not within `0..n`.
///
/// ```
/// assert_eq!(wavelet::Wavelet::new(&["c", "a", "b"]).kth(.., 0), Some("a"));
/// ```
#[derive(Clone, Debug)]
pub struct Wavelet<T> {
    sorted: Vec<T>,
    /// One for each digit, in base 4, of a value's place in `sorted`, from the highest. From each
    /// level to the next, the values are sorted stably by that digit.
    levels: Vec<Level>,
}

#[derive(Clone, Debug)]
struct Level {
    /// For 16 values: three masks of those whose digit is below 1, 2 and 3, and how many such come before.
    words: Vec<(u64, [u32; 3])>,
    /// How many digits are below 0, 1, 2 and 3 in all.
    totals: [usize; 4],
}

/// A bit in each of the three masks.
const LANES: u64 = 0x1_0001_0001;

impl Level {
    fn new(digits: impl ExactSizeIterator<Item = u32>) -> Self {
        let len = digits.len();
        let mut level = Self { words: vec![(0, [0; 3]); len / 16 + 1], totals: [0; 4] };
        for (index, digit) in digits.enumerate() {
            level.words[index / 16].0 |= ((LANES << (16 * digit)) & LANES) << (index % 16);
        }
        for word in 1..level.words.len() {
            let (marks, before) = level.words[word - 1];
            level.words[word].1 = add_counts(before, marks);
        }
        let [totals @ .., _] = level.below(len);
        Self { totals, ..level }
    }

    /// How many digits before `index` are below 0, 1, 2, 3 and 4.
    #[inline(always)]
    fn below(&self, index: usize) -> [usize; 5] {
        let (marks, before) = self.words[index / 16];
        let [a, b, c] = add_counts(before, marks & (((1 << (index % 16)) - 1) * LANES));
        [0, a as usize, b as usize, c as usize, index]
    }

    /// `choose` picks a digit, given how many in `range` are below each. Returns that digit, how many
    /// are below it, and where those that have it are on the next level.
    #[inline(always)]
    fn descend(
        &self,
        range: Range<usize>,
        choose: impl Fn([usize; 4]) -> usize,
    ) -> (usize, usize, Range<usize>) {
        let (start, end) = (self.below(range.start), self.below(range.end));
        let less = [0, end[1] - start[1], end[2] - start[2], end[3] - start[3]];
        let digit = choose(less) % 4;
        let next = |below: &[usize; 5]| self.totals[digit] + below[digit + 1] - below[digit];
        (digit, less[digit], next(&start)..next(&end))
    }
}

/// Counts the ones of all three masks at once.
#[inline(always)]
fn add_counts([a, b, c]: [u32; 3], marks: u64) -> [u32; 3] {
    let twos = marks - (marks >> 1 & 0x5555_5555_5555);
    let fours = (twos & 0x3333_3333_3333) + (twos >> 2 & 0x3333_3333_3333);
    let eights = (fours + (fours >> 4)) & 0x0F0F_0F0F_0F0F;
    let lane = |shift: u32| u32::from(((eights + (eights >> 8)) >> shift) as u8);
    [a + lane(0), b + lane(16), c + lane(32)]
}

impl<T: Clone + Ord> Wavelet<T> {
    /// Takes O(n log n) time, and about 12 bytes a value beside a copy. Panics on 2^32 or more values.
    ///
    /// ```
    /// assert_eq!(wavelet::Wavelet::<u32>::new(&[]).count(.., ..), 0);
    /// ```
    #[track_caller]
    pub fn new(values: &[T]) -> Self {
        let n = values.len();
        assert!(u32::try_from(n).is_ok(), "wavelet: {n} values are too many");
        let mut sorted = Vec::from_iter(values.iter().cloned().zip(0_u32..));
        sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let (mut places, mut moved) = (vec![0_u32; n], vec![0; n]);
        sorted.iter().zip(0..).for_each(|((_, index), place)| places[*index as usize] = place);
        let level = |shift: u32| {
            let level = Level::new(places.iter().map(|place| place >> shift & 3));
            let mut next = level.totals;
            for &place in &places {
                let next = &mut next[(place >> shift & 3) as usize];
                (moved[*next], *next) = (place, *next + 1);
            }
            std::mem::swap(&mut places, &mut moved);
            level
        };
        let levels = (0..usize::BITS - n.leading_zeros()).step_by(2).rev().map(level).collect();
        Self { sorted: sorted.into_iter().map(|it| it.0).collect(), levels }
    }

    /// The `k`-th smallest of the values at `range`, counted from 0, if there are so many.
    ///
    /// ```
    /// let values = wavelet::Wavelet::new(&[7, 2, 7]);
    /// assert_eq!([0, 1, 2].map(|k| values.kth(1.., k)), [Some(2), Some(7), None]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn kth(&self, range: impl RangeBounds<usize>, mut k: usize) -> Option<T> {
        let mut range = checked_range::indices("wavelet", range, self.sorted.len());
        if k >= range.len() {
            return None;
        }
        let mut place = 0;
        for level in &self.levels {
            let (digit, less, next) =
                level.descend(range, |less| less[1..].iter().filter(|&&it| it <= k).count());
            (range, k, place) = (next, k - less, 4 * place + digit);
        }
        Some(self.sorted[place].clone())
    }

    /// How many of the values at `range` lie in `values`. None do if that runs backwards.
    ///
    /// ```
    /// assert_eq!(wavelet::Wavelet::new(&[7, 2, 7, 9]).count(..3, 7..), 2);
    /// ```
    #[track_caller]
    pub fn count(&self, range: impl RangeBounds<usize>, values: impl RangeBounds<T>) -> usize {
        let range = checked_range::indices("wavelet", range, self.sorted.len());
        let from = (values.start_bound(), Bound::Unbounded);
        let to = (Bound::Unbounded, values.end_bound());
        let low =
            self.count_before(range.clone(), self.sorted.partition_point(|it| !from.contains(it)));
        self.count_before(range, self.sorted.partition_point(|it| to.contains(it)))
            .saturating_sub(low)
    }

    /// How many of the values at `range` come before `place` in sorted order.
    fn count_before(&self, mut range: Range<usize>, place: usize) -> usize {
        let mut count = 0;
        for (level, later) in self.levels.iter().zip((0..self.levels.len()).rev()) {
            let (_, less, next) = level.descend(range, |_| place >> (2 * later));
            (range, count) = (next, count + less);
        }
        count
    }
}
