//! ARC192 B, Fennec VS. Snuke 2: from four heaps on, only the parity of the odd heaps matters.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let heaps: Vec<u32> = input.vec(n);
    let odd_heaps = heaps.iter().filter(|&heap| heap % 2 == 1).count();
    let fennec_wins = match n {
        1 => true,
        2 => false,
        3 => odd_heaps > 0,
        _ => odd_heaps % 2 == 1,
    };
    println!("{}", if fennec_wins { "Fennec" } else { "Snuke" });
}
