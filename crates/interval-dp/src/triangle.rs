//! A value for every interval.

use std::ops::{Index, Range};

/// The ends `(l, r)` of every interval of `0..n`, shortest first and then from the left. The empty
/// ones, `(0, 0)` to `(n, n)`, are included.
///
/// ```
/// assert!(interval_dp::intervals(2).eq([(0, 0), (1, 1), (2, 2), (0, 1), (1, 2), (0, 2)]));
/// ```
pub fn intervals(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..=n).flat_map(move |len| (0..=n - len).map(move |l| (l, l + len)))
}

/// Calls `rule(table, l, r)` for each of the [`intervals`] of `0..n`, the empty ones too. The rule
/// may read any shorter interval from the table.
///
/// ```
/// let text = b"character";
/// let palindrome = interval_dp::table::<usize>(text.len(), |longest, l, r| match r - l {
///     len @ (0 | 1) => len,
///     _ if text[l] == text[r - 1] => longest[l + 1..r - 1] + 2,
///     _ => longest[l + 1..r].max(longest[l..r - 1]),
/// });
/// assert_eq!(palindrome[0..9], 5);
/// ```
pub fn table<T>(n: usize, mut rule: impl FnMut(&Table<T>, usize, usize) -> T) -> Table<T> {
    let mut table = Table::new(n);
    for (l, r) in intervals(n) {
        let value = rule(&table, l, r);
        table.push(r - l, value);
    }
    table
}

/// The values of the intervals of `0..n`, indexed by `l..r`. Indexing panics if the interval runs
/// backwards, passes `n` or is not solved yet.
///
/// ```
/// let lengths = interval_dp::table(5, |_, l, r| r - l);
/// assert_eq!(lengths[1..4], 3);
/// ```
#[derive(Clone, Debug)]
pub struct Table<T> {
    /// Indexed by length and then by start.
    rows: Vec<Vec<T>>,
}

impl<T> Table<T> {
    pub(super) fn new(n: usize) -> Self {
        Self { rows: (0..=n).map(|len| Vec::with_capacity(n - len + 1)).collect() }
    }

    /// Solves the leftmost open interval of this length.
    pub(super) fn push(&mut self, len: usize, value: T) {
        self.rows[len].push(value);
    }
}

impl<T> Index<Range<usize>> for Table<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, Range { start, end }: Range<usize>) -> &T {
        let row = end.checked_sub(start).and_then(|len| self.rows.get(len));
        match row.and_then(|row| row.get(start)) {
            Some(value) => value,
            None => missing(start..end, self.rows.len() - 1),
        }
    }
}

#[cold]
#[track_caller]
fn missing(range: Range<usize>, n: usize) -> ! {
    if range.start <= range.end && range.end <= n {
        panic!("interval-dp: {range:?} is not solved yet");
    }
    panic!("interval-dp: {range:?} is not an interval of 0..{n}");
}
