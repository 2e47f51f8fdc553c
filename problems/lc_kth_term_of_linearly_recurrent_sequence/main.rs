//! Library Checker, Kth term of Linearly Recurrent Sequence: halve the index with two products.

use fastio::Input;
use modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let (d, index) = input.read();
    println!("{}", recurrence::term(&input.vec::<Mint>(d), &input.vec(d), index));
}
