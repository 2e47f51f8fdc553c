//! Tries every block under every tower.

use fastio::Input;

fn best(blocks: &[(u64, u64, u64)], above: u64) -> u64 {
    let put_under = |at: usize| {
        let mut rest = blocks.to_vec();
        let (weight, strength, value) = rest.remove(at);
        (above <= strength).then(|| value + best(&rest, above + weight))
    };
    (0..blocks.len()).filter_map(put_under).max().unwrap_or(0)
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", best(&input.vec(n), 0));
}
