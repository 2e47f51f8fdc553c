//! ABC206 F, Interval Game 2: a claim splits the free stretch into two independent games.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    for _ in 0..input.read() {
        let n = input.read();
        let intervals: Vec<(usize, usize)> = input.vec(n);
        let mut game = grundy::splitting([101, 101], |[from, to]| {
            let inside = intervals.iter().filter(move |&&(l, r)| from <= l && r <= to);
            inside.map(move |&(l, r)| [[from, l], [r, to]])
        });
        println!("{}", if game.get([1, 100]) != 0 { "Alice" } else { "Bob" });
    }
}
