//! Tries every set of heaps at every turn.

use std::collections::HashMap;

use fastio::Input;

fn wins(heaps: Vec<u32>, known: &mut HashMap<Vec<u32>, bool>) -> bool {
    if let Some(&answer) = known.get(&heaps) {
        return answer;
    }
    let answer = (1..1u32 << heaps.len()).any(|set| {
        let next = heaps.iter().enumerate().map(|(i, heap)| heap.checked_sub(set >> i & 1));
        next.collect::<Option<_>>().is_some_and(|next| !wins(next, known))
    });
    known.insert(heaps, answer);
    answer
}

fn main() {
    let mut input = Input::stdin();
    let mut known = HashMap::new();
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        println!("{}", if wins(input.vec(n), &mut known) { "first" } else { "second" });
    }
}
