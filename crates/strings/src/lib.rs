//! How a text matches itself, each in O(n) comparisons. A text is a slice of anything with `==`.
//!
//! ```
//! assert_eq!(strings::z_array(b"abacaba"), [7, 0, 1, 0, 3, 0, 1]);
//! assert_eq!(strings::occurrences(b"abababa", b"aba"), [0, 2, 4]);
//! assert_eq!(strings::period(b"abcabca"), 3);
//! ```

/// For each start, the length of the common prefix of `text` and `text[start..]`. O(n).
///
/// ```
/// assert_eq!(strings::z_array(&[7, 7, 7, 1]), [4, 2, 1, 0]);
/// ```
pub fn z_array<T: PartialEq>(text: &[T]) -> Vec<usize> {
    let mut lengths = Vec::with_capacity(text.len());
    lengths.extend(text.first().map(|_| text.len()));
    // The match that reaches furthest so far.
    let (mut from, mut to) = (0, 0);
    for start in 1..text.len() {
        let mut len = if start < to { lengths[start - from].min(to - start) } else { 0 };
        if start + len >= to {
            len += text[start + len..].iter().zip(&text[len..]).take_while(|(a, b)| a == b).count();
            (from, to) = (start, start + len);
        }
        lengths.push(len);
    }
    lengths
}

/// For each `i`, the length of the longest border of `text[..=i]`: a shorter prefix that is also its
/// suffix. This is the failure function of Knuth, Morris and Pratt. O(n).
///
/// ```
/// assert_eq!(strings::prefix_function(b"aabaaa"), [0, 1, 0, 1, 2, 2]);
/// ```
pub fn prefix_function<T: PartialEq>(text: &[T]) -> Vec<usize> {
    let mut borders = vec![0; text.len()];
    for end in 1..text.len() {
        borders[end] = advance(text, &borders, borders[end - 1], &text[end]);
    }
    borders
}

/// The starts at which `pattern` occurs in `text`, in increasing order, overlaps included. The empty
/// pattern occurs at each of `0..=n`. O(n + m).
///
/// ```
/// assert_eq!(strings::occurrences(b"aaa", b"aa"), [0, 1]);
/// ```
pub fn occurrences<T: PartialEq>(text: &[T], pattern: &[T]) -> Vec<usize> {
    let (borders, mut matched) = (prefix_function(pattern), 0);
    let mut starts = Vec::from_iter(pattern.is_empty().then_some(0));
    for (end, letter) in (1..).zip(text) {
        matched = advance(pattern, &borders, matched, letter);
        if matched == pattern.len() {
            starts.push(end - matched);
        }
    }
    starts
}

/// The least `p > 0` for which `text[p..]` is a prefix of `text`, or 0 for an empty text. The text
/// is made of whole repeats exactly if `p` divides its length. O(n).
///
/// ```
/// assert_eq!([strings::period(b"abab"), strings::period(b"abba")], [2, 3]);
/// ```
pub fn period<T: PartialEq>(text: &[T]) -> usize {
    text.len() - prefix_function(text).last().unwrap_or(&0)
}

/// The length of the longest palindrome around each of the 2n − 1 centres, which are the letters and
/// the gaps between them in turn, by Manacher's algorithm in O(n).
///
/// So `text[start..end]`, if not empty, is a palindrome exactly when `lengths[start + end - 1]` is at
/// least `end - start`.
///
/// ```
/// assert_eq!(strings::palindromes(b"abba"), [1, 0, 1, 4, 1, 0, 1]);
/// ```
pub fn palindromes<T: PartialEq>(text: &[T]) -> Vec<usize> {
    let mut lengths: Vec<usize> = Vec::with_capacity(2 * text.len());
    // The palindrome that reaches furthest so far: the sum of its two ends, and twice its end.
    let (mut mirror, mut reach) = (0, 0);
    for sum in 1..2 * text.len() {
        let mut len =
            if sum < reach { lengths[2 * mirror - sum - 1].min(reach - sum) } else { sum % 2 };
        let (before, after) = (&text[..(sum - len) / 2], &text[(sum + len) / 2..]);
        len += 2 * before.iter().rev().zip(after).take_while(|(a, b)| a == b).count();
        if sum + len >= reach {
            (mirror, reach) = (sum, sum + len);
        }
        lengths.push(len);
    }
    lengths
}

/// How much of `pattern` is matched after one more `letter`.
fn advance<T: PartialEq>(
    pattern: &[T],
    borders: &[usize],
    mut matched: usize,
    letter: &T,
) -> usize {
    while matched > 0 && pattern.get(matched) != Some(letter) {
        matched = borders[matched - 1];
    }
    matched + usize::from(pattern.get(matched) == Some(letter))
}
