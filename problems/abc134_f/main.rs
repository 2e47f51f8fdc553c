//! ABC134 F, Permutation Oddness: pay for each open pair at every gap that it crosses.
//!
//! Match positions to values, sweeping both upwards. Among the first i of each, as many positions
//! as values are open, that is, matched beyond i. A pair's distance is the number of gaps that it
//! crosses, so the gap after i costs twice the open count, whoever the partners turn out to be.
//! Only that count and the oddness still owed matter. O(n²k).

use fastio::Input;
use modint::Mod1000000007 as Mint;

fn main() {
    let (n, k): (usize, usize) = Input::stdin().read();
    let mut ways = memo::table([n + 1, n + 1, k + 1], |ways, [i, open, owed]| -> Mint {
        if i == n {
            return Mint::new(u32::from(open == 0 && owed == 0));
        }
        let rest = |open| match owed.checked_sub(2 * open) {
            Some(owed) => ways([i + 1, open, owed]),
            None => Mint::new(0),
        };
        let both_wait = rest(open + 1);
        // Position i and value i match each other, or just one of them takes an open partner.
        let one_pair = rest(open) * (1 + 2 * open);
        let two_pairs = if open > 0 { rest(open - 1) * open * open } else { Mint::new(0) };
        both_wait + one_pair + two_pairs
    });
    println!("{}", ways.get([0, 0, k]));
}
