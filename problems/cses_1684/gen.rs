fn main() {
    let mut rng = rng::Rng::from_args();
    let toppings: usize = rng.sized(1..=12);
    let people = rng.range(1..=4 * toppings);
    let mut wish = || format!("{} {}", rng.pick(&['+', '-']), rng.range(1..=toppings));
    println!("{people} {toppings}");
    for _ in 0..people {
        println!("{} {}", wish(), wish());
    }
}
