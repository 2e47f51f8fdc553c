//! ARC087 E, Prefix-free Game: beside each only child in the trie hangs a free complete binary tree.

use fastio::{Bytes, Input};

fn main() {
    let mut input = Input::stdin();
    let (n, limit): (usize, u64) = input.read();
    let (mut children, mut depths) = (vec![[None; 2]], vec![0]);
    for word in input.vec::<Bytes>(n) {
        let mut node = 0;
        for &digit in word.iter() {
            let (fresh, depth) = (children.len(), depths[node] + 1);
            node = *children[node][usize::from(digit - b'0')].get_or_insert(fresh);
            if node == fresh {
                children.push([None; 2]);
                depths.push(depth);
            }
        }
    }
    let free =
        children.iter().zip(depths).filter(|([zero, one], _)| zero.is_some() != one.is_some());
    let sum = free.fold(0, |sum, (_, depth)| sum ^ grundy::binary_tree(limit - depth));
    println!("{}", if sum != 0 { "Alice" } else { "Bob" });
}
