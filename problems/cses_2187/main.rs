//! CSES 2187, Bracket Sequences II: the rest is a walk from the prefix's depth down to zero, and
//! reflection counts the walks that dip below it.

use fastio::{Bytes, Input};
use modint::Mod1000000007 as Mint;

fn main() {
    let (n, prefix): (usize, Bytes) = Input::stdin().read();
    println!("{}", combinatorics::bracket_completions::<Mint>(n, &prefix));
}
