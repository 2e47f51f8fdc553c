//! Adds the terms up.

fn main() {
    let mut input = fastio::Input::stdin();
    let cases = input.read();
    for [n, m, a, b] in input.vec::<[u64; 4]>(cases) {
        println!("{}", (0..n).map(|i| (a * i + b) / m).sum::<u64>());
    }
}
