//! Tries every line.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries): (usize, usize) = input.read();
    let mut lines: Vec<(i64, i64)> = input.vec(n);
    for _ in 0..queries {
        match input.read() {
            (0, slope) => lines.push((slope, input.read())),
            (_, x) => println!("{}", lines.iter().map(|(a, b)| a * x + b).min().unwrap()),
        }
    }
}
