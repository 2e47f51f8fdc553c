fn main() {
    let mut rng = rng::Rng::from_args();
    let most: i64 = rng.sized(1..=1_000_000_000);
    let mut weights = rng.vec(9, -most..most);
    if weights.iter().sum::<i64>() % 2 == 0 {
        weights[0] += 1;
    }
    for row in weights.chunks(3) {
        println!("{} {} {}", row[0], row[1], row[2]);
    }
}
