//! ABC386 E, Maximize XOR: try every choice, and list the numbers left out if those are fewer.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, k): (usize, usize) = input.read();
    let numbers: Vec<u64> = input.vec(n);
    let xor = |numbers: &[u64]| numbers.iter().fold(0, |xor, number| xor ^ number);
    let (listed, base) = if k <= n - k { (k, 0) } else { (n - k, xor(&numbers)) };
    let mut best = 0;
    enumerate::combinations(&numbers, listed, |chosen| best = best.max(base ^ xor(chosen)));
    println!("{best}");
}
