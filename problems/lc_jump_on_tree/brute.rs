//! Roots the tree at the goal, and climbs.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries): (usize, usize) = input.read();
    let edges = input.vec(n - 1);
    for (from, to, steps) in input.vec(queries) {
        let tree = graph::Tree::with_root(n, &edges, to);
        let vertex = std::iter::successors(Some(from), |&v| tree.parent(v)).nth(steps);
        println!("{}", vertex.map_or(-1, |v| v as i64));
    }
}
