//! Tries every set of vertices: it is connected if it spans one edge fewer than its size.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, modulus): (usize, usize) = input.read();
    let edges = input.edges(n - 1);
    let is_connected = |set: &u32| {
        let inside = edges.iter().filter(|&&(u, v)| set >> u & set >> v & 1 == 1);
        inside.count() + 1 == set.count_ones() as usize
    };
    let sets = Vec::from_iter((0..1 << n).filter(is_connected));
    for v in 0..n {
        println!("{}", sets.iter().filter(|&set| set >> v & 1 == 1).count() % modulus);
    }
}
