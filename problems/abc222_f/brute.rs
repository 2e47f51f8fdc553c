//! Finds all distances by Floyd–Warshall.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n: usize = input.read();
    let mut distance = vec![u64::MAX / 2; n * n];
    for (u, v, toll) in input.weighted_edges(n - 1) {
        (distance[u * n + v], distance[v * n + u]) = (toll, toll);
    }
    let fees: Vec<u64> = input.vec(n);
    for via in 0..n {
        for (u, v) in (0..n * n).map(|pair| (pair / n, pair % n)) {
            let detour = distance[u * n + via] + distance[via * n + v];
            distance[u * n + v] = distance[u * n + v].min(detour);
        }
    }
    for u in 0..n {
        let costs = (0..n).filter(|&v| v != u).map(|v| distance[u * n + v] + fees[v]);
        println!("{}", costs.max().unwrap());
    }
}
