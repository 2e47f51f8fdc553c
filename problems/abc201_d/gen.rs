fn main() {
    let mut rng = rng::Rng::from_args();
    let (h, w) = (rng.sized(1..=7), rng.sized(1..=7));
    println!("{h} {w}");
    for _ in 0..h {
        println!("{}", rng.string(w, "+-"));
    }
}
