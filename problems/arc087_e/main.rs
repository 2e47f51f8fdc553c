//! ARC087 E, Prefix-free Game: beside each only child in the trie hangs a free complete binary tree.

use fastio::{Bytes, Input};
use trie::Trie;

fn main() {
    let mut input = Input::stdin();
    let (n, limit): (usize, u64) = input.read();
    let trie = Trie::from_iter(input.vec::<Bytes>(n));
    let (mut levels, mut sum) = (vec![limit; trie.node_count()], 0);
    for node in 0..trie.node_count() {
        trie.children(node).for_each(|(_, child)| levels[child] = levels[node] - 1);
        if trie.children(node).count() == 1 {
            sum ^= grundy::binary_tree(levels[node]);
        }
    }
    println!("{}", if sum != 0 { "Alice" } else { "Bob" });
}
