//! Searches the positions of all heaps together.

use std::collections::HashMap;

use fastio::Input;

fn wins(heaps: &[usize], l: usize, r: usize, known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&answer) = known.get(heaps) {
        return answer;
    }
    let answer = (0..heaps.len()).any(|i| {
        (l..=r.min(heaps[i])).any(|take| {
            let mut next = heaps.to_vec();
            next[i] -= take;
            !wins(&next, l, r, known)
        })
    });
    known.insert(heaps.to_vec(), answer);
    answer
}

fn main() {
    let mut input = Input::stdin();
    let (n, l, r) = input.read();
    let first = wins(&input.vec(n), l, r, &mut HashMap::new());
    println!("{}", if first { "First" } else { "Second" });
}
