fn main() {
    let mut rng = rng::Rng::from_args();
    let (height, width): (usize, usize) = (rng.sized(1..=5), rng.sized(1..=5));
    let alphabet = "?".repeat(rng.range(1..=20)) + "123";
    println!("{height} {width}");
    for _ in 0..height {
        println!("{}", rng.string(width, &alphabet));
    }
}
