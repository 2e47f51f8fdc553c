fn main() {
    let mut rng = rng::Rng::from_args();
    let cases: usize = rng.sized(1..=10);
    println!("{cases}");
    for _ in 0..cases {
        let n: u64 = rng.sized(1..=1000);
        let [a, b, c, d] = [(); 4].map(|()| {
            let most: u64 = rng.pick(&[3, 20, 200, 1_000_000_000]);
            rng.range(1..=most)
        });
        println!("{n} {a} {b} {c} {d}");
    }
}
