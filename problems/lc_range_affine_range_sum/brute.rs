//! Goes through each range.

use modint::Mod998244353 as Mint;

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries): (usize, usize) = input.read();
    let mut values: Vec<Mint> = input.vec(n);
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = input.read();
        if kind == 0 {
            let (b, c): (Mint, Mint) = input.read();
            values[start..end].iter_mut().for_each(|value| *value = b * *value + c);
        } else {
            println!("{}", values[start..end].iter().sum::<Mint>());
        }
    }
}
