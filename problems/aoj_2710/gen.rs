use rng::Rng;

fn term(rng: &mut Rng, digits: usize) -> String {
    if digits == 1 {
        return rng.string(1, "0123456789");
    }
    let left = rng.range(1..digits);
    let text = term(rng, left) + &rng.string(1, "+--") + &term(rng, digits - left);
    let pairs = rng.pick(&[0, 0, 0, 0, 1, 1, 1, 2]);
    "(".repeat(pairs) + &text + &")".repeat(pairs)
}

fn main() {
    let mut rng = Rng::from_args();
    let digits = rng.sized(2..=6);
    println!("{}", term(&mut rng, digits));
}
