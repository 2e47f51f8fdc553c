//! AOJ 2439, Hakone: sweep the places, and count the pairs left open without naming them.
//!
//! An order matches each team to its previous place. Among the first i teams and the first i
//! places, as many teams as places are open, that is, matched beyond i. Any later partner suits
//! an open team or place, so only their number matters, and the choice is counted when the later
//! partner arrives. O(n²).

use fastio::Input;
use modint::Mod1000000007 as Mint;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let changes: Vec<char> = input.vec(n);
    let mut orders = memo::table([n + 1, n + 1], |orders, [i, open]| -> Mint {
        let rest = |open| orders([i + 1, open]);
        match changes.get(i) {
            None => Mint::new(u32::from(open == 0)),
            Some('-') => rest(open),
            // Team i stays open. Place i goes to an open team, or stays open too.
            Some('U') => rest(open) * open + rest(open + 1),
            Some(_) if open == 0 => Mint::new(0),
            // Team i takes an open place. Place i has the same two choices.
            Some(_) => (rest(open - 1) * open + rest(open)) * open,
        }
    });
    println!("{}", orders.get([0, 0]));
}
