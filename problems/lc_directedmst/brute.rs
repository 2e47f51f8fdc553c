//! Finds the cheapest tree on every set of vertices, growing it by one leaf at a time.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (n, m, root): (usize, usize, usize) = input.read();
    let edges: Vec<(usize, usize, u64)> = input.vec(m);
    let mut best = vec![None; 1 << n];
    best[1 << root] = Some((0, vec![root; n]));
    for set in 0..1 << n {
        let Some((total, parents)) = best[set].clone() else { continue };
        for &(from, to, weight) in &edges {
            if set >> from & 1 == 1 && set >> to & 1 == 0 {
                let mut grown = (total + weight, parents.clone());
                grown.1[to] = from;
                let known = &mut best[set | 1 << to];
                *known = known.take().into_iter().chain([grown]).min();
            }
        }
    }
    let (total, parents) = best.pop().flatten().expect("the root reaches every vertex");
    let mut out = Output::stdout();
    out.line(total);
    out.words(parents);
}
