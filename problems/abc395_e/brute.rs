//! Improves the cost of every state until nothing changes.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, m, flip_cost): (usize, usize, u64) = input.read();
    let (edges, mut costs) = (input.edges(m), vec![[u64::MAX / 2; 2]; n]);
    costs[0][0] = 0;
    for _ in 0..2 * n {
        costs
            .iter_mut()
            .for_each(|[a, b]| (*a, *b) = ((*b + flip_cost).min(*a), (*a + flip_cost).min(*b)));
        for &(u, v) in &edges {
            costs[v][0] = costs[v][0].min(costs[u][0] + 1);
            costs[u][1] = costs[u][1].min(costs[v][1] + 1);
        }
    }
    println!("{}", costs[n - 1][0].min(costs[n - 1][1]));
}
