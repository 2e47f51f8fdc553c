//! Every small position, the smallest first.

use std::ops::Range;

/// Every list of heaps whose length is in `counts` and whose heaps are in `sizes`: by length, then
/// by total, then in dictionary order.
///
/// ```
/// assert_eq!(game_lab::heaps(0..3, 1..3), [&[][..], &[1], &[2], &[1, 1], &[1, 2], &[2, 1], &[2, 2]]);
/// ```
pub fn heaps(counts: Range<usize>, sizes: Range<usize>) -> Vec<Vec<usize>> {
    counts.flat_map(|count| product(&vec![sizes.clone(); count])).collect()
}

/// Every array with one number from each of the `ranges`: by total, then in dictionary order.
///
/// ```
/// assert_eq!(game_lab::tuples([0..2, 4..7]), [[0, 4], [0, 5], [1, 4], [0, 6], [1, 5], [1, 6]]);
/// ```
pub fn tuples<const N: usize>(ranges: [Range<usize>; N]) -> Vec<[usize; N]> {
    product(&ranges).iter().map(|list| std::array::from_fn(|i| list[i])).collect()
}

fn product(ranges: &[Range<usize>]) -> Vec<Vec<usize>> {
    let mut lists: Vec<Vec<usize>> = vec![Vec::new()];
    for range in ranges {
        let longer = lists.iter().flat_map(|list| range.clone().map(|n| [list, &[n][..]].concat()));
        lists = longer.collect();
    }
    lists.sort_by_cached_key(|list| list.iter().map(|&n| n as u128).sum::<u128>());
    lists
}
