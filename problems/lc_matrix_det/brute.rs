//! Sums over all permutations, with their signs.

use modint::Mod998244353 as Mint;

fn main() {
    let mut input = fastio::Input::stdin();
    let n = input.read();
    let (a, mut sum) = (input.matrix::<Mint>(n, n), Mint::new(0));
    enumerate::permutations(&Vec::from_iter(0..n), |columns| {
        let product: Mint = a.iter().zip(columns).map(|(row, &column)| row[column]).product();
        sum += product * Mint::new(-1).pow(sequence::inversions(columns));
    });
    println!("{sum}");
}
