//! Raises the matrix of one step to the power k.

use modint::Mod998244353 as Mint;

fn main() {
    let mut input = fastio::Input::stdin();
    let (d, index) = input.read();
    let (first, mut coefficients) = (input.vec::<Mint>(d), input.vec::<Mint>(d));
    coefficients.reverse();
    let shifts = (1..d).map(|i| (0..d).map(|j| Mint::new(u8::from(i == j))).collect());
    let step = Vec::from_iter(shifts.chain([coefficients]));
    println!("{}", matrix::apply(&matrix::pow(&step, index), &first)[0]);
}
