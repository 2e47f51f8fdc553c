//! Tries every painting that uses both colours.

fn main() {
    let mut input = fastio::Input::stdin();
    let n = input.read();
    let numbers: Vec<u64> = input.vec(n);
    let xor =
        |set: u32| (0..n).filter(|at| set >> at & 1 == 1).fold(0, |xor, at| xor ^ numbers[at]);
    println!("{}", (1..(1 << n) - 1).map(|set| xor(set) + xor(!set)).max().unwrap());
}
