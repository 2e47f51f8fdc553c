//! Tries every set. A forest has as many components as vertices less edges.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let n: usize = input.read();
    let edges = input.edges(n - 1);
    let mut counts = vec![0_u64; n + 1];
    for set in 1..1_u32 << n {
        let kept = |v: usize| set & (1 << v) != 0;
        let vertices = (0..n).filter(|&v| kept(v)).count();
        counts[vertices - edges.iter().filter(|&&(u, v)| kept(u) && kept(v)).count()] += 1;
    }
    Output::stdout().lines(counts[1..].iter().map(|count| count % 998_244_353));
}
