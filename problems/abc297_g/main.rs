//! ABC297 G, Constrained Nim 2: a heap of `a` stones has the Grundy number `a % (l + r) / l`.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, l, r): (usize, u64, u64) = input.read();
    let numbers: Vec<_> = (0..n).map(|_| input.read::<u64>() % (l + r) / l).collect();
    println!("{}", if nim::outcome(&numbers).is_win() { "First" } else { "Second" });
}
