//! Tries every move from every position.

use std::collections::HashMap;

use fastio::Input;

fn wins(steps: Vec<u32>, known: &mut HashMap<Vec<u32>, bool>) -> bool {
    if let Some(&result) = known.get(&steps) {
        return result;
    }
    let mut result = false;
    for i in 1..steps.len() {
        for taken in 1..=steps[i] {
            let mut next = steps.clone();
            next[i] -= taken;
            next[i - 1] += taken;
            result |= !wins(next, known);
        }
    }
    known.insert(steps, result);
    result
}

fn main() {
    let (mut input, mut known) = (Input::stdin(), HashMap::new());
    for _ in 0..input.read() {
        let n = input.read();
        println!("{}", if wins(input.vec(n), &mut known) { "first" } else { "second" });
    }
}
