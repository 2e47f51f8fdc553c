fn main() {
    let mut rng = rng::Rng::from_args();
    let limit = rng.sized(1..=4);
    let mut words: Vec<String> = Vec::new();
    for _ in 0..rng.range(1..=8) {
        let len = rng.range(1..=limit);
        let word = rng.string(len, "01");
        if words.iter().all(|other| !other.starts_with(&word) && !word.starts_with(other)) {
            words.push(word);
        }
    }
    println!("{} {limit}\n{}", words.len(), words.join("\n"));
}
