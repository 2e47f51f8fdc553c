//! Solves every set of edges that may be left.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n: usize = input.read();
    let edges = input.edges(n - 1);
    let members = |set: usize| (0..n - 1).filter(move |edge| set >> edge & 1 == 1);
    let attached = |set: usize| {
        let (mut vertices, mut kept) = (1, 0);
        for edge in (0..n).flat_map(|_| members(set)) {
            let ends = 1 << edges[edge].0 | 1 << edges[edge].1;
            if vertices & ends != 0 {
                (vertices, kept) = (vertices | ends, kept | 1 << edge);
            }
        }
        kept
    };
    let mut wins: Vec<bool> = Vec::new();
    for set in 0..1 << (n - 1) {
        wins.push(members(set).any(|edge| !wins[attached(set ^ 1 << edge)]));
    }
    println!("{}", if wins[wins.len() - 1] { "Alice" } else { "Bob" });
}
