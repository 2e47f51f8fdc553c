//! ABC312 D, Count Bracket Sequences: only the depth matters. It must never go below zero, and must
//! end at zero.

use fastio::{Bytes, Input};
use modint::Mod998244353 as Mint;

fn main() {
    let text: Bytes = Input::stdin().read();
    let balanced = automaton::new(
        0_usize,
        |depth, bracket| if bracket == b'(' { Some(depth + 1) } else { depth.checked_sub(1) },
        |depth| depth == 0,
    );
    let count: Mint = automaton::fillings(&text, b'?', b"()").count(balanced);
    println!("{count}");
}
