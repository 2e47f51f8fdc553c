//! Counts each vertex's colour at all its ancestors.

/// The vertices from `v` up to the root, if they avoid its neighbour `from`.
fn way_up(edges: &[(usize, usize)], v: usize, from: usize) -> Option<Vec<usize>> {
    if v == 0 {
        return Some(vec![0]);
    }
    let arcs = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    let rest = arcs.filter(|&(a, b)| a == v && b != from).find_map(|(_, b)| way_up(edges, b, v))?;
    Some([vec![v], rest].concat())
}

fn main() {
    let mut input = fastio::Input::stdin();
    let n = input.read();
    let colours: Vec<usize> = input.vec(n);
    let edges = input.edges(n - 1);
    let mut counts = vec![vec![0; n + 1]; n];
    for (v, &colour) in colours.iter().enumerate() {
        way_up(&edges, v, v).unwrap().into_iter().for_each(|above| counts[above][colour] += 1);
    }
    fastio::Output::stdout().words(counts.iter().map(|counts| {
        (1..=n).filter(|&colour| counts.iter().all(|&other| other <= counts[colour])).sum::<usize>()
    }));
}
