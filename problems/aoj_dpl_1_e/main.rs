//! AOJ DPL_1_E, Edit Distance: the last step deletes a letter, inserts one, or pairs two.

use fastio::{Bytes, Input};

fn main() {
    let (s, t): (Bytes, Bytes) = Input::stdin().read();
    println!("{}", alignment::edit_distance(&s, &t));
}
