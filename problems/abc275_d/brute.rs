//! Follows the definition, and remembers nothing.

use fastio::Input;

fn f(k: u64) -> u64 {
    if k == 0 {
        return 1;
    }
    f(k / 2) + f(k / 3)
}

fn main() {
    println!("{}", f(Input::stdin().read()));
}
