use std::collections::BTreeMap;

fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=11);
    let limit = rng.pick(&[2, 20, 1_000_000_000]);
    let names = rng.permutation(n);
    // The edges that make all reachable are dear, so that the cheap ones form nested cycles.
    let mut weights = BTreeMap::new();
    for v in 1..n {
        weights.insert((names[rng.range(0..v)], names[v]), rng.range(limit / 2..=limit));
    }
    for _ in 0..rng.range(0..=n * n) {
        let (from, to) = (rng.range(0..n), rng.range(0..n));
        if from != to {
            weights.entry((from, to)).or_insert(rng.range(0..=limit));
        }
    }
    let mut edges = Vec::from_iter(weights);
    rng.shuffle(&mut edges);
    println!("{n} {} {}", edges.len(), names[0]);
    for ((from, to), weight) in edges {
        println!("{from} {to} {weight}");
    }
}
