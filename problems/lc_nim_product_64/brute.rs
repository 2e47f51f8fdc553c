//! Multiplies half by half: for F = 2^(2^k), the nim square of F is F + F / 2.

use fastio::Input;

fn product(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let times = |x, y| product(x, y, half);
    let (a1, a0, b1, b0) = (a >> half, a % (1 << half), b >> half, b % (1 << half));
    let top = times(a1, b1);
    ((top ^ times(a1, b0) ^ times(a0, b1)) << half) ^ times(top, 1 << (half - 1)) ^ times(a0, b0)
}

fn main() {
    let mut input = Input::stdin();
    for _ in 0..input.read() {
        let (a, b) = input.read();
        println!("{}", product(a, b, 64));
    }
}
