//! Searches the sets of strings that may still be added.

use std::collections::HashMap;

use fastio::Input;

fn without(free: &[String], word: &str) -> Vec<String> {
    free.iter().filter(|s| !s.starts_with(word) && !word.starts_with(*s)).cloned().collect()
}

fn wins(free: Vec<String>, known: &mut HashMap<Vec<String>, bool>) -> bool {
    if !known.contains_key(&free) {
        let value = free.iter().any(|word| !wins(without(&free, word), known));
        known.insert(free.clone(), value);
    }
    known[&free]
}

fn main() {
    let mut input = Input::stdin();
    let (n, limit): (usize, usize) = input.read();
    let all = (2..2u32 << limit).map(|bits| format!("{bits:b}")[1..].to_owned()).collect();
    let free = input.vec::<String>(n).iter().fold(all, |free: Vec<_>, word| without(&free, word));
    println!("{}", if wins(free, &mut HashMap::new()) { "Alice" } else { "Bob" });
}
