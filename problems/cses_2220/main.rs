//! CSES 2220, Counting Numbers: read the digits from the top, and remember only the last one.

use fastio::Input;

fn main() {
    let (a, b): (u64, u64) = Input::stdin().read();
    let step = |last, digit| (last != Some(digit)).then_some(Some(digit));
    let count: u64 = automaton::numbers(a..=b).count(automaton::new(None, step, |_| true));
    println!("{count}");
}
