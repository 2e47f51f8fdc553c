//! Counts the ways to finish from every set of numbered vertices.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n: usize = input.read();
    let edges = input.edges(n - 1);
    let mut ways = vec![0_u64; 1 << n];
    ways[(1 << n) - 1] = 1;
    for set in (1..1 << n).rev() {
        for &(u, v) in &edges {
            if set >> u & 1 != set >> v & 1 {
                ways[set] += ways[set | 1 << u | 1 << v];
            }
        }
    }
    for v in 0..n {
        println!("{}", ways[1 << v] % 1_000_000_007);
    }
}
