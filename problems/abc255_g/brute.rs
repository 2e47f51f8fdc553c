//! Tabulates the Grundy number of every heap from its moves.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, m) = input.read();
    let heaps: Vec<usize> = input.vec(n);
    let bans: Vec<(usize, usize)> = input.vec(m);
    let mut numbers: Vec<usize> = Vec::new();
    for heap in 0..=*heaps.iter().max().unwrap() {
        let takes = (1..=heap).filter(|&take| !bans.contains(&(heap, take)));
        let next = Vec::from_iter(takes.map(|take| numbers[heap - take]));
        numbers.push((0..=heap).find(|number| !next.contains(number)).unwrap());
    }
    let sum = heaps.iter().fold(0, |sum, &heap| sum ^ numbers[heap]);
    println!("{}", if sum != 0 { "Takahashi" } else { "Aoki" });
}
