//! The best order in which to merge neighbours.

use std::ops::Range;

use super::{intervals, Table};

/// The cheapest way to merge each interval of `0..n` into one piece, where `cost(l, m, r)` is the
/// price of joining `l..m` to `m..r`. O(n³) time, and 6n² bytes.
///
/// Panics if the best total of some interval does not fit an `i64`. Worse totals need not fit.
///
/// ```
/// let cuts = [0, 1, 3, 4, 7]; // to cut a stick costs its length
/// assert_eq!(interval_dp::minimise(4, |l, _, r| cuts[r] - cuts[l]).cost(0..4), 14);
/// ```
pub fn minimise(n: usize, mut cost: impl FnMut(usize, usize, usize) -> i64) -> Merging {
    Merging::solve(n, |done, l, r| {
        first_least(l + 1..r, |m| done.parts(l, m, r) + i128::from(cost(l, m, r)))
    })
}

/// As [`minimise`], for the greatest total.
///
/// ```
/// let balloons = [1, 3, 1, 5, 8, 1]; // the pieces are the gaps between them
/// let coins = interval_dp::maximise(5, |l, m, r| balloons[l] * balloons[m] * balloons[r]);
/// assert_eq!(coins.cost(0..5), 167);
/// ```
pub fn maximise(n: usize, mut cost: impl FnMut(usize, usize, usize) -> i64) -> Merging {
    Merging::solve(n, |done, l, r| {
        let loss = |m| -(done.parts(l, m, r) + i128::from(cost(l, m, r)));
        let (loss, split) = first_least(l + 1..r, loss);
        (-loss, split)
    })
}

/// As [`minimise`] in O(n²) time, for a `cost(l, r)` that does not depend on the split, such as a
/// sum of non-negative weights. The best split then never moves left as either end moves right.
///
/// Panics unless, among intervals of two pieces or more, none costs less than one inside it, and
/// `cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c)` for `a <= b < c <= d`.
///
/// ```
/// let cuts = [0, 1, 3, 4, 7];
/// assert_eq!(interval_dp::knuth(4, |l, r| cuts[r] - cuts[l]).cost(0..4), 14);
/// ```
pub fn knuth(n: usize, mut cost: impl FnMut(usize, usize) -> i64) -> Merging {
    let mut cost = |l, r| i128::from(cost(l, r));
    Merging::solve(n, |done, l, r| {
        let whole = cost(l, r);
        if r - l == 2 {
            return (whole, l + 1);
        }
        // Monotonicity and the quadrangle inequality hold everywhere if they hold for intervals
        // whose ends differ by one, so only those are checked.
        let (left, right) = (cost(l, r - 1), cost(l + 1, r));
        assert!(left.max(right) <= whole, "interval-dp: {l}..{r} costs less than a part of it");
        assert!(
            r - l == 3 || left + right <= whole + cost(l + 1, r - 1),
            "interval-dp: the quadrangle inequality fails at {l}..{r}"
        );
        let (first, last) = (done.splits[l..r - 1] as usize, done.splits[l + 1..r] as usize);
        first_least(first..last + 1, |m| done.parts(l, m, r) + whole)
    })
}

/// The least total, and the first of the `splits` that gives it.
fn first_least(splits: Range<usize>, mut total: impl FnMut(usize) -> i128) -> (i128, usize) {
    let mut best = (i128::MAX, splits.start);
    for split in splits {
        let total = total(split);
        if total < best.0 {
            best = (total, split);
        }
    }
    best
}

/// The best way to merge each interval. The methods panic if theirs is not an interval of `0..n`.
///
/// ```
/// let merging = interval_dp::minimise(4, |l, _, r| (r - l) as i64);
/// assert_eq!((merging.cost(0..4), merging.split(0..4)), (8, Some(2)));
/// ```
#[derive(Clone, Debug)]
pub struct Merging {
    costs: Table<i64>,
    /// 0 where there is nothing to split. No table that fits in memory has 2³² pieces.
    splits: Table<u32>,
}

impl Merging {
    /// The best total for `interval`: 0 if it has fewer than two pieces.
    ///
    /// ```
    /// assert_eq!(interval_dp::minimise(9, |_, _, _| 10).cost(2..6), 30);
    /// ```
    #[track_caller]
    pub fn cost(&self, interval: Range<usize>) -> i64 {
        self.costs[interval]
    }

    /// The least `m` such that a best way to merge `l..r` ends by joining `l..m` to `m..r`, or
    /// `None` if there are fewer than two pieces.
    ///
    /// ```
    /// let merging = interval_dp::minimise(9, |_, _, _| 10);
    /// assert_eq!((merging.split(2..6), merging.split(2..3)), (Some(3), None));
    /// ```
    #[track_caller]
    pub fn split(&self, interval: Range<usize>) -> Option<usize> {
        let split = self.splits[interval] as usize;
        (split > 0).then_some(split)
    }

    /// The steps `(l, m, r)` of a best way, each after those that make its two parts. In reverse
    /// they are an order in which to cut. O(length) time.
    ///
    /// ```
    /// let merging = interval_dp::minimise(4, |l, _, r| (r - l) as i64);
    /// assert_eq!(merging.merges(0..4), [(0, 1, 2), (2, 3, 4), (0, 2, 4)]);
    /// ```
    #[track_caller]
    pub fn merges(&self, interval: Range<usize>) -> Vec<(usize, usize, usize)> {
        let mut merges = Vec::new();
        let mut uncut = vec![(interval.start, interval.end)];
        while let Some((l, r)) = uncut.pop() {
            if let Some(m) = self.split(l..r) {
                merges.push((l, m, r));
                uncut.extend([(l, m), (m, r)]);
            }
        }
        merges.reverse();
        merges
    }

    /// `best` gives the total and the split of an interval of two pieces or more.
    fn solve(n: usize, mut best: impl FnMut(&Self, usize, usize) -> (i128, usize)) -> Self {
        let mut done = Self { costs: Table::new(n), splits: Table::new(n) };
        for (l, r) in intervals(n) {
            let (total, split) = if r - l < 2 { (0, 0) } else { best(&done, l, r) };
            let Ok(total) = i64::try_from(total) else {
                panic!("interval-dp: the best total of {l}..{r} does not fit an i64");
            };
            done.costs.push(r - l, total);
            done.splits.push(r - l, split as u32);
        }
        done
    }

    #[inline]
    fn parts(&self, l: usize, m: usize, r: usize) -> i128 {
        i128::from(self.costs[l..m]) + i128::from(self.costs[m..r])
    }
}
