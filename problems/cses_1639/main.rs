//! CSES 1639, Edit Distance: neighbouring cells differ by at most 1, so a column fits in bit masks.

use fastio::{Bytes, Input};

fn main() {
    let (s, t): (Bytes, Bytes) = Input::stdin().read();
    println!("{}", alignment::edit_distance(&s, &t));
}
