//! Library Checker, Z Algorithm: how far each suffix agrees with the whole text.

use fastio::{Bytes, Input, Output};

fn main() {
    let text: Bytes = Input::stdin().read();
    Output::stdout().words(strings::z_array(&text));
}
