fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(1..=9);
    let (density, heaviest) = (rng.pick(&[0.2, 0.35]), rng.pick(&[1, 9, 1_000_000_000]));
    let pairs = (1..=n).flat_map(|a| (1..=n).map(move |b| (a, b)));
    let edges: Vec<_> = pairs.filter(|&(a, b)| a != b && rng.chance(density)).collect();
    println!("{n} {} {}", edges.len(), rng.range(1..=n));
    for (a, b) in edges {
        println!("{a} {b} {}", rng.range(0..=heaviest));
    }
}
