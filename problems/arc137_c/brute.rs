//! Searches every set, as a bit mask.

use std::collections::HashMap;

use fastio::Input;

fn wins(set: u32, known: &mut HashMap<u32, bool>) -> bool {
    if let Some(&answer) = known.get(&set) {
        return answer;
    }
    let largest = set.ilog2();
    let mut free = (0..largest).filter(|to| set >> to & 1 == 0);
    let answer = free.any(|to| !wins(set ^ (1 << largest) ^ (1 << to), known));
    known.insert(set, answer);
    answer
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let set = input.vec::<u32>(n).into_iter().map(|member| 1 << member).sum();
    println!("{}", if wins(set, &mut HashMap::new()) { "Alice" } else { "Bob" });
}
