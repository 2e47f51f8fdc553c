//! Library Checker, Set Xor-Min: in a trie of bits, follow the query's bits where a member does.

use fastio::{Input, Output};
use trie::BitTrie;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (queries, mut set) = (input.read(), BitTrie::new(30));
    for (kind, x) in input.vec::<(u8, u64)>(queries) {
        match kind {
            0 if set.count(x) > 0 => {}
            0 => set.insert(x),
            1 => _ = set.remove(x),
            _ => out.line(set.min_xor(x).unwrap()),
        }
    }
}
