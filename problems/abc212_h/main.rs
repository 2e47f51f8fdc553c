//! ABC212 H, Nim Counting: under the Hadamard transform, the XORs of several piles are a plain power.

use fastio::Input;
use modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let (n, k): (u32, usize) = input.read();
    let mut ways = vec![Mint::new(0); 1 << 16];
    for size in input.vec::<usize>(k) {
        ways[size] += 1;
    }
    subset_transform::hadamard(&mut ways);
    for x in &mut ways {
        *x = if x.is(1) { Mint::new(n) } else { (x.pow(n + 1) - *x) / (*x - 1) };
    }
    subset_transform::undo_hadamard(&mut ways);
    println!("{}", ways[1..].iter().sum::<Mint>());
}
