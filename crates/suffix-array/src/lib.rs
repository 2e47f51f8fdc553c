//! The suffixes of a text in sorted order. Every substring is a prefix of some neighbouring suffixes.
//!
//! ```
//! let order = suffix_array::of_bytes(b"banana");
//! assert_eq!(order, [5, 3, 1, 0, 4, 2]);
//! assert_eq!(suffix_array::lcp_array(b"banana", &order), [1, 3, 0, 0, 2]);
//! assert_eq!(suffix_array::occurrences(b"banana", &order, b"an"), [3, 1]);
//! ```

mod induce;

/// The starts of the suffixes of `text` that are not empty, in sorted order, in O(n). Panics on 2^31
/// or more bytes.
///
/// ```
/// assert_eq!(suffix_array::of_bytes(b"aba"), [2, 0, 1]);
/// ```
#[track_caller]
pub fn of_bytes(text: &[u8]) -> Vec<usize> {
    induce::suffixes(text, 256)
}

/// Like [`of_bytes`], for any letters, in O(n log n).
///
/// ```
/// assert_eq!(suffix_array::of_values(&[900, -5, 900]), [1, 2, 0]);
/// ```
#[track_caller]
pub fn of_values<T: Ord>(text: &[T]) -> Vec<usize> {
    let mut letters = Vec::from_iter(text);
    letters.sort_unstable();
    letters.dedup();
    let ranks = text.iter().map(|letter| letters.partition_point(|it| *it < letter) as u32);
    induce::suffixes(&Vec::from_iter(ranks), letters.len())
}

/// The length of the common prefix of each two neighbours in `order`, the suffix array of `text`, by
/// Kasai's algorithm in O(n). Panics if the lengths differ.
///
/// ```
/// assert_eq!(suffix_array::lcp_array(b"aba", &[2, 0, 1]), [1, 0]);
/// ```
#[track_caller]
pub fn lcp_array<T: PartialEq>(text: &[T], order: &[usize]) -> Vec<usize> {
    let n = text.len();
    assert!(order.len() == n, "suffix-array: the order is not that of this text");
    // By start: first the next suffix in sorted order, and then the length in common with it.
    let (mut table, mut len) = (vec![n; n], 0);
    order.windows(2).for_each(|pair| table[pair[0]] = pair[1]);
    for (start, entry) in table.iter_mut().enumerate() {
        let rest = |start: usize| text.iter().skip(start + len);
        *entry = len + rest(start).zip(rest(*entry)).take_while(|(a, b)| a == b).count();
        len = entry.saturating_sub(1);
    }
    order.windows(2).map(|pair| table[pair[0]]).collect()
}

/// The part of `order`, the suffix array of `text`, whose suffixes start with `pattern`. O(m log n).
///
/// ```
/// assert_eq!(suffix_array::occurrences(b"aba", &[2, 0, 1], b"a").len(), 2);
/// ```
pub fn occurrences<'a, T: Ord>(text: &[T], order: &'a [usize], pattern: &[T]) -> &'a [usize] {
    let rest = &order[order.partition_point(|&start| &text[start..] < pattern)..];
    &rest[..rest.partition_point(|&start| text[start..].starts_with(pattern))]
}
