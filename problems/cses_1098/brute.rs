//! Tries every move from every position.

use std::collections::HashMap;

use fastio::Input;

fn wins(heaps: Vec<u32>, known: &mut HashMap<Vec<u32>, bool>) -> bool {
    if let Some(&result) = known.get(&heaps) {
        return result;
    }
    let mut result = false;
    for i in 0..heaps.len() {
        for taken in 1..=heaps[i].min(3) {
            let mut next = heaps.clone();
            next[i] -= taken;
            result |= !wins(next, known);
        }
    }
    known.insert(heaps, result);
    result
}

fn main() {
    let (mut input, mut known) = (Input::stdin(), HashMap::new());
    for _ in 0..input.read() {
        let n = input.read();
        println!("{}", if wins(input.vec(n), &mut known) { "first" } else { "second" });
    }
}
