//! Takes or leaves each edge.

use fastio::{Input, Output};

fn best(edges: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let Some((&(u, v), rest)) = edges.split_first() else { return Vec::new() };
    let apart = Vec::from_iter(rest.iter().copied().filter(|edge| edge.0 != u && edge.1 != v));
    std::cmp::max_by_key(best(rest), [best(&apart), vec![(u, v)]].concat(), Vec::len)
}

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let [_, _, m] = input.read();
    let pairs = best(&input.vec(m));
    out.line(pairs.len());
    out.lines(pairs);
}
