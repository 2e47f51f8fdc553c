//! Adds one pile at a time, and counts the ways to each XOR.

use std::collections::BTreeMap;

use modint::Mod998244353 as Mint;

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, k): (usize, usize) = input.read();
    let sizes: Vec<u32> = input.vec(k);
    let (mut ways, mut wins) = (BTreeMap::from([(0, Mint::new(1))]), Mint::new(0));
    for _ in 0..n {
        for (xor, count) in std::mem::take(&mut ways) {
            sizes.iter().for_each(|size| *ways.entry(xor ^ size).or_default() += count);
        }
        wins += ways.range(1..).map(|(_, count)| count).sum::<Mint>();
    }
    println!("{wins}");
}
