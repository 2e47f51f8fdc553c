//! ABC275 D, Yet Another Recursive Function: few arguments are ever reached.
//!
//! Rounding down twice is rounding down once, so each argument is `n / (2^a 3^b)` rounded down,
//! with `a < 60` and `b < 38`, or else 0. That leaves about 1,200 states to remember.

use fastio::Input;

fn main() {
    let n: u64 = Input::stdin().read();
    let mut f = memo::hashed(|f, k| if k == 0 { 1_u64 } else { f(k / 2) + f(k / 3) });
    println!("{}", f.get(n));
}
