//! Computes the Grundy number of every heap up to the largest, from every split.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let t = input.read();
    let heaps: Vec<usize> = input.vec(t);
    let mut numbers = vec![0];
    for n in 1..=*heaps.iter().max().unwrap() {
        let mut seen = vec![false; 2 * n];
        for part in (1..n).filter(|part| 2 * part != n) {
            seen[numbers[part] ^ numbers[n - part]] = true;
        }
        numbers.push(seen.iter().position(|&seen| !seen).unwrap());
    }
    for n in heaps {
        println!("{}", if numbers[n] != 0 { "first" } else { "second" });
    }
}
