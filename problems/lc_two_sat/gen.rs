fn main() {
    let mut rng = rng::Rng::from_args();
    let n: i32 = rng.sized(1..=12);
    let m = rng.range(1..=4 * n);
    let mut literal = || rng.range(1..=n) * rng.pick(&[-1, 1]);
    println!("p cnf {n} {m}");
    for _ in 0..m {
        println!("{} {} 0", literal(), literal());
    }
}
