fn main() {
    let mut rng = rng::Rng::from_args();
    let n: usize = rng.sized(1..=12);
    let most = rng.pick(&[6, 30, 200, 2_000_000]);
    println!("{n}");
    for _ in 0..n {
        println!("{} {}", rng.range(1..=most), rng.range(1..=most));
    }
}
