//! Searches the stones left in every heap, with the set of heaps that were taken from.

use std::collections::HashMap;

use fastio::Input;

fn wins(heaps: &[u32], touched: u32, known: &mut HashMap<(Vec<u32>, u32), bool>) -> bool {
    if touched.count_ones() as usize == heaps.len() {
        return false;
    }
    if let Some(&answer) = known.get(&(heaps.to_vec(), touched)) {
        return answer;
    }
    let answer = (0..heaps.len()).filter(|&i| heaps[i] > 0).any(|i| {
        let mut next = heaps.to_vec();
        next[i] -= 1;
        !wins(&next, touched | 1 << i, known)
    });
    known.insert((heaps.to_vec(), touched), answer);
    answer
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", if wins(&input.vec(n), 0, &mut HashMap::new()) { "Fennec" } else { "Snuke" });
}
