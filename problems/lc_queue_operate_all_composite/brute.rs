//! Applies the maps one by one.

fn main() {
    let mut input = fastio::Input::stdin();
    let mut maps: Vec<(u64, u64)> = Vec::new();
    for _ in 0..input.read() {
        match input.read() {
            0 => maps.push(input.read()),
            1 => _ = maps.remove(0),
            _ => println!(
                "{}",
                maps.iter().fold(input.read(), |x: u64, (a, b)| (a * x + b) % 998_244_353)
            ),
        }
    }
}
