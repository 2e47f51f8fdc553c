//! Allows one more move in each round. A game that lasts 2N moves has repeated a position.

use fastio::Input;

const INFINITY: u64 = u64::MAX;

fn main() {
    let mut input = Input::stdin();
    let (n, m): (usize, usize) = input.read();
    let start = input.index();
    let edges: Vec<(usize, usize, u64)> = input.weighted_edges(m);
    let (mut takahashi, mut aoki) = (vec![INFINITY; n], vec![INFINITY; n]);
    for _ in 0..=2 * n {
        for v in 0..n {
            let moves = || edges.iter().filter(|edge| edge.0 == v);
            takahashi[v] = moves().map(|&(_, to, c)| aoki[to].saturating_add(c)).min().unwrap_or(0);
            aoki[v] = moves().map(|&(_, to, c)| takahashi[to].saturating_add(c)).max().unwrap_or(0);
        }
    }
    match takahashi[start] {
        INFINITY => println!("INFINITY"),
        score => println!("{score}"),
    }
}
