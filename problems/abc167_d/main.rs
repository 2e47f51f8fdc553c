//! ABC167 D, Teleporter: take the K steps in leaps of powers of two.

use doubling::Doubling;
use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, steps) = input.read();
    println!("{}", Doubling::new(&input.indices(n), steps).after(0, steps) + 1);
}
