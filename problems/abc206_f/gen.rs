fn main() {
    let mut rng = rng::Rng::from_args();
    let cases = rng.sized(1..=5);
    println!("{cases}");
    for _ in 0..cases {
        let (n, end) = (rng.sized(1..=9), rng.pick(&[6, 12, 100]));
        println!("{n}");
        for _ in 0..n {
            let l = rng.range(1..end);
            println!("{l} {}", rng.range(l + 1..=end.min(l + end / 3)));
        }
    }
}
