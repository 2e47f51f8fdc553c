//! Tries every way to pick.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (n, distance): (usize, u32) = input.read();
    let flags: Vec<[u32; 2]> = input.vec(n);
    let mut out = Output::stdout();
    for set in 0..1_usize << n {
        let picks = Vec::from_iter((0..n).map(|i| flags[i][set >> i & 1]));
        if (0..n).all(|i| (0..i).all(|j| picks[i].abs_diff(picks[j]) >= distance)) {
            out.line("Yes");
            return out.lines(picks);
        }
    }
    out.line("No");
}
