//! Grows the tree from one vertex, by the lightest edge that leaves it.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    let edges: Vec<(usize, usize, u64)> = input.vec(m);
    let (mut is_reached, mut chosen) = (Vec::from_iter((0..n).map(|v| v == 0)), Vec::new());
    for _ in 1..n {
        let leaving = (0..m).filter(|&it| is_reached[edges[it].0] != is_reached[edges[it].1]);
        let edge = leaving.min_by_key(|&it| edges[it].2).unwrap();
        (is_reached[edges[edge].0], is_reached[edges[edge].1]) = (true, true);
        chosen.push(edge);
    }
    out.line(chosen.iter().map(|&edge| edges[edge].2).sum::<u64>());
    out.words(chosen);
}
