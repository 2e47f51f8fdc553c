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
    /// One for each bit of a value's place in `sorted`, from the highest. From each level to the
    /// next, the values with a zero move to the front, in the same order.
    levels: Vec<Level>,
}

#[derive(Clone, Debug)]
struct Level {
    /// Marks for the zeros among 32 values, and the number of zeros before those.
    words: Vec<(u32, u32)>,
    zeros: usize,
}

impl Level {
    /// Where the zeros and the ones of `range` are on the next level.
    #[inline]
    fn split(&self, range: Range<usize>) -> [Range<usize>; 2] {
        let zeros_before = |index: usize| {
            let (marks, before) = self.words[index / 32];
            (before + (marks & ((1 << (index % 32)) - 1)).count_ones()) as usize
        };
        let (start, end) = (zeros_before(range.start), zeros_before(range.end));
        [start..end, self.zeros + range.start - start..self.zeros + range.end - end]
    }
}

impl<T: Clone + Ord> Wavelet<T> {
    /// Takes O(n log n) time and O(n) words. Panics on 2^32 or more values.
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
        let level = |bit: u32| {
            let (mut words, mut zeros) = (vec![(0, 0); n / 32 + 1], 0);
            for (index, word) in words.iter_mut().enumerate() {
                let chunk = places[32 * index..].iter().take(32).zip(0..32);
                *word =
                    (chunk.fold(0, |marks, (place, at)| marks | (!place >> bit & 1) << at), zeros);
                zeros += u32::count_ones(word.0);
            }
            let (mut low, mut high) = (0, zeros as usize);
            for &place in &places {
                let one = (place >> bit & 1) as usize;
                moved[if one == 0 { low } else { high }] = place;
                (low, high) = (low + 1 - one, high + one);
            }
            std::mem::swap(&mut places, &mut moved);
            Level { words, zeros: zeros as usize }
        };
        let levels = (0..usize::BITS - n.leading_zeros()).rev().map(level).collect();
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
            let halves = level.split(range);
            let zeros = halves[0].end - halves[0].start;
            // An index, because a branch here could not be predicted.
            let bit = usize::from(k >= zeros);
            (range, k, place) = (halves[bit].clone(), k - bit * zeros, 2 * place + bit);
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
        for (level, shift) in self.levels.iter().zip((0..self.levels.len()).rev()) {
            let (halves, bit) = (level.split(range), place >> shift & 1);
            (range, count) = (halves[bit].clone(), count + bit * halves[0].len());
        }
        count
    }
}
