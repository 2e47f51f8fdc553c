//! AOJ 2710, An Equation in a Mine: keep the least and the greatest value of each run of digits.
//!
//! A difference is greatest when its right side is least, so one extreme is not enough. Two are,
//! since sums and differences are monotone in each side.
//!
//! A digit may not stand alone in parentheses, so a group of several digits cannot start at one
//! followed by `)`, nor end at one preceded by `(`. Nothing else binds: bracket every group, and
//! each old parenthesis lies beside a new one of its kind, whose pair can be doubled. O(|S|³).

use fastio::{Bytes, Input};

fn main() {
    let text: Bytes = Input::stdin().read();
    let digits: Vec<usize> = (0..text.len()).filter(|&i| text[i].is_ascii_digit()).collect();
    let signs: Bytes = text.iter().copied().filter(|c| b"+-".contains(c)).collect();
    let n = digits.len();
    let mut extremes = memo::table([n, n], |extremes, [first, last]| -> Option<(i32, i32)> {
        if first == last {
            let value = i32::from(text[digits[first]] - b'0');
            return Some((value, value));
        }
        if text[digits[first] + 1] == b')' || text[digits[last] - 1] == b'(' {
            return None;
        }
        let split = |i| {
            let ((a, b), (c, d)) = (extremes([first, i])?, extremes([i + 1, last])?);
            Some(if signs[i] == b'+' { (a + c, b + d) } else { (a - d, b - c) })
        };
        (first..last).filter_map(split).reduce(|(a, b), (c, d)| (a.min(c), b.max(d)))
    });
    let (_, greatest) = extremes.get([0, n - 1]).expect("the input is an expression");
    println!("{greatest}");
}
