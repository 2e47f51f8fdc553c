//! Lists every path, by extending each at its end.

use fastio::{Input, Output};

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let n: usize = input.read();
    let edges: Vec<(usize, usize, u64)> = input.vec(n - 1);
    let (mut paths, mut best) = (Vec::from_iter((0..n).map(|v| (0, vec![v]))), (0, vec![0]));
    while let Some((length, path)) = paths.pop() {
        for (from, to, weight) in edges.iter().flat_map(|&(u, v, it)| [(u, v, it), (v, u, it)]) {
            if path.last() == Some(&from) && !path.contains(&to) {
                paths.push((length + weight, [&path[..], &[to]].concat()));
            }
        }
        best = best.max((length, path));
    }
    out.line((best.0, best.1.len()));
    out.words(best.1);
}
