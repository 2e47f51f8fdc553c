fn main() {
    let mut rng = rng::Rng::from_args();
    let t = rng.sized(1..=50);
    println!("{t}");
    for _ in 0..t {
        // Lost heaps are common only among the small ones.
        let largest = rng.pick(&[30, 400, 3000]);
        println!("{}", rng.range(1..=largest));
    }
}
