//! EDPC F, LCS: find where the subsequence crosses the middle of `t`, and recurse on both sides.

use fastio::{Chars, Input};

fn main() {
    let (s, t): (Chars, Chars) = Input::stdin().read();
    println!("{}", String::from_iter(alignment::lcs(&s, &t)));
}
