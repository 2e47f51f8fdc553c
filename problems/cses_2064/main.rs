//! CSES 2064, Bracket Sequences I: the Catalan number of n / 2, if n is even.

use fastio::Input;
use modint::Mod1000000007 as Mint;

fn main() {
    let n: usize = Input::stdin().read();
    println!("{}", if n % 2 == 0 { combinatorics::catalan(n / 2) } else { Mint::new(0) });
}
