fn main() {
    let mut rng = rng::Rng::from_args();
    let most: u32 = rng.sized(1..=100);
    let mut output = fastio::Output::stdout();
    for len in [3, 3, 2, 2, 2] {
        output.words(rng.vec(len, 0..=most));
    }
}
