//! ABC395 E, Flip Edge: a state is a vertex, and whether the edges are reversed.

use fastio::Input;
use graph::Graph;

fn main() {
    let mut input = Input::stdin();
    let (n, m, flip_cost): (usize, usize, u64) = input.read();
    let edges = input.edges(m);
    let reversed = Vec::from_iter(edges.iter().map(|&(u, v)| (v, u)));
    let graphs = [Graph::directed(n, &edges), Graph::directed(n, &reversed)];
    let paths = shortest_path::dijkstra([2, n], [[0, 0]], |[side, v]| {
        let moves = graphs[side].neighbours(v).map(move |next| ([side, next], 1));
        moves.chain([([1 - side, v], flip_cost)])
    });
    println!("{}", (0..2).filter_map(|side| paths.distance([side, n - 1])).min().unwrap());
}
