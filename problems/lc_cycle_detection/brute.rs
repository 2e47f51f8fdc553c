//! Grows every walk by an edge at a time. The first that closes is a shortest cycle.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    let edges: Vec<(usize, usize)> = input.vec(m);
    let mut walks = Vec::from_iter((0..n).map(|v| (v, v, Vec::new())));
    for _ in 0..n {
        for (start, end, walk) in std::mem::take(&mut walks) {
            let onward = (0..m).filter(|&edge| edges[edge].0 == end);
            walks.extend(onward.map(|edge| (start, edges[edge].1, [&walk[..], &[edge]].concat())));
        }
        walks.sort();
        walks.dedup_by_key(|walk| (walk.0, walk.1));
        if let Some((_, _, cycle)) = walks.iter().find(|walk| walk.0 == walk.1) {
            out.line(cycle.len());
            return out.lines(cycle);
        }
    }
    out.line(-1);
}
