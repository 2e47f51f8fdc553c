//! Library Checker, Vertex Add Path Sum: a path is a few ranges of a Fenwick tree.

use fastio::{Input, Output};
use fenwick::Fenwick;
use graph::Tree;
use heavy_light::HeavyLight;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let values: Vec<u64> = input.vec(n);
    let layout = HeavyLight::new(&Tree::new(n, &input.vec(n - 1)));
    let mut sums = Fenwick::from_iter(layout.vertices().iter().map(|&v| values[v]));
    for _ in 0..queries {
        match input.read() {
            (0, v) => sums.add(layout.place(v), input.read()),
            (_, u) => out.line(layout.path(u, input.read()).map(|it| sums.sum(it)).sum::<u64>()),
        }
    }
}
