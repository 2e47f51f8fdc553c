fn main() {
    let mut rng = rng::Rng::from_args();
    let (height, width): (usize, usize) = (rng.sized(2..=5), rng.sized(2..=5));
    let (n, largest) = (rng.range(1..=height * width), rng.pick(&[2, 6, 1_000_000_000]));
    println!("{height} {width} {n}");
    for cell in rng.distinct(n, 0..height * width) {
        println!("{} {} {}", cell / width + 1, cell % width + 1, rng.range(1..=largest));
    }
}
