//! Roots the tree at one end of the path, and climbs from the other.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries): (usize, usize) = input.read();
    let (mut values, edges) = (input.vec::<u64>(n), input.vec(n - 1));
    for (kind, u, other) in input.vec::<(u8, usize, usize)>(queries) {
        if kind == 0 {
            values[u] += other as u64;
        } else {
            let tree = graph::Tree::with_root(n, &edges, other);
            let path = std::iter::successors(Some(u), |&v| tree.parent(v));
            println!("{}", path.map(|v| values[v]).sum::<u64>());
        }
    }
}
