//! What the order of a sequence's values tells: their ranks, the inversions, and a longest
//! increasing subsequence. Each takes O(n log n) time.
//!
//! ```
//! let heights = [30, 10, 40, 10, 50];
//! assert_eq!(sequence::compress(&heights), (vec![1, 0, 2, 0, 3], vec![10, 30, 40, 50]));
//! assert_eq!(sequence::inversions(&heights), 3);
//! assert_eq!(sequence::longest_increasing(&heights), [1, 2, 4]);
//! ```

/// Coordinate compression, in O(n log n): the rank of each value, and the distinct values in
/// increasing order, so that `distinct[ranks[i]] == values[i]`.
///
/// ```
/// let (ranks, distinct) = sequence::compress(&[700, -5, 700]);
/// assert_eq!(ranks, [1, 0, 1]);
/// assert_eq!(distinct.partition_point(|&it| it < 9), 1); // the rank of any other value
/// ```
pub fn compress<T: Clone + Ord>(values: &[T]) -> (Vec<usize>, Vec<T>) {
    let mut sorted = Vec::from_iter(values.iter().cloned().zip(0..));
    sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    let (mut ranks, mut distinct) = (vec![0; values.len()], Vec::new());
    for (value, index) in sorted {
        if distinct.last() != Some(&value) {
            distinct.push(value);
        }
        ranks[index] = distinct.len() - 1;
    }
    (ranks, distinct)
}

/// The number of pairs `i < j` with `values[i] > values[j]`, in O(n log n). That is the fewest
/// swaps of neighbours that sort them.
///
/// ```
/// assert_eq!(sequence::inversions(&[2, 2, 1]), 2);
/// ```
pub fn inversions<T: Clone + Ord>(values: &[T]) -> u64 {
    let (mut sorted, mut left) = (values.to_vec(), Vec::new());
    let (mut count, mut width) = (0, 1);
    while width < sorted.len() {
        for pair in sorted.chunks_mut(2 * width).filter(|pair| pair.len() > width) {
            left.extend_from_slice(&pair[..width]);
            let mut right = width;
            for (merged, value) in left.drain(..).enumerate() {
                while right < pair.len() && pair[right] < value {
                    pair.swap(merged + right - width, right);
                    right += 1;
                }
                pair[merged + right - width] = value;
                count += (right - width) as u64;
            }
        }
        width *= 2;
    }
    count
}

/// The indices of a longest strictly increasing subsequence, in O(n log n).
///
/// ```
/// assert_eq!(sequence::longest_increasing(&[5, 1, 1, 2]), [2, 3]);
/// ```
pub fn longest_increasing<T: Ord>(values: &[T]) -> Vec<usize> {
    longest_increasing_by(values, T::lt)
}

/// Like [`longest_increasing`], where `precedes` is `<`, `<=`, `>` or `>=` in some total order.
///
/// ```
/// assert_eq!(sequence::longest_increasing_by(&[5, 1, 1, 2], |a, b| a <= b), [1, 2, 3]);
/// ```
pub fn longest_increasing_by<T>(values: &[T], precedes: impl FnMut(&T, &T) -> bool) -> Vec<usize> {
    let lengths = increasing_lengths(values, precedes);
    let mut indices = vec![0; lengths.iter().copied().max().unwrap_or(0)];
    // Of the values that end equally long subsequences, the latest is the easiest to follow.
    let mut wanted = indices.len();
    for (index, &length) in lengths.iter().enumerate().rev() {
        if length == wanted {
            wanted -= 1;
            indices[wanted] = index;
        }
    }
    indices
}

/// For each index, the length of the longest subsequence that ends there and in which each value
/// `precedes` the next, as for [`longest_increasing_by`]. O(n log n).
///
/// ```
/// assert_eq!(sequence::increasing_lengths(&[3, 1, 4, 1, 5], |a, b| a < b), [1, 1, 2, 1, 3]);
/// ```
pub fn increasing_lengths<T>(values: &[T], mut precedes: impl FnMut(&T, &T) -> bool) -> Vec<usize> {
    // `ends[k]` is the best last value of a subsequence of k + 1.
    let mut ends: Vec<&T> = Vec::new();
    let length = |value| {
        let before = ends.partition_point(|end| precedes(end, value));
        match ends.get_mut(before) {
            Some(end) => *end = value,
            None => ends.push(value),
        }
        before + 1
    };
    values.iter().map(length).collect()
}
