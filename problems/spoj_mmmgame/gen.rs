fn main() {
    let mut rng = rng::Rng::from_args();
    let cases = rng.sized(1..=10);
    println!("{cases}");
    for _ in 0..cases {
        let (n, most) = (rng.sized(1..=4), rng.sized(1..=7));
        let heaps: Vec<_> = rng.vec(n, 1..=most).iter().map(u32::to_string).collect();
        println!("{n}\n{}", heaps.join(" "));
    }
}
