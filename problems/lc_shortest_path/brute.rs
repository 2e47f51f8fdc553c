//! Keeps a whole path for each vertex, and improves them all n times.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m, start, goal): (usize, usize, usize, usize) = input.read();
    let (edges, mut best) = (input.vec::<(usize, usize, u64)>(m), vec![None; n]);
    best[start] = Some((0, 0, Vec::new()));
    for &(u, v, weight) in edges.iter().cycle().take(n * m) {
        if let Some((distance, len, path)) = best[u].clone() {
            let offer = (distance + weight, len + 1, [path, vec![(u, v)]].concat());
            best[v] = best[v].take().into_iter().chain([offer]).min();
        }
    }
    let Some((distance, len, path)) = &best[goal] else { return out.line(-1) };
    out.line((distance, len));
    out.lines(path);
}
