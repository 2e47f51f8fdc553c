//! ABC141 F, Xor Sum 3: a bit of odd count adds once in any case, and each other bit twice or not at all.

use fastio::Input;
use xor_basis::XorBasis;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let numbers: Vec<u64> = input.vec(n);
    let odd = numbers.iter().fold(0, |xor, number| xor ^ number);
    let basis = XorBasis::from_iter(numbers.iter().map(|number| number & !odd));
    println!("{}", odd + 2 * basis.max_xor(0));
}
