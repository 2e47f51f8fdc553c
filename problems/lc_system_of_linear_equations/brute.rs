//! Starts from all vectors, and narrows them down by one equation at a time.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, m) = input.read();
    let (rows, sides) = (input.matrix::<Mint>(n, m), input.vec::<Mint>(n));
    let unit = |i| Vec::from_iter((0..m).map(|j| Mint::new(u8::from(i == j))));
    let (mut one, mut basis) = (unit(m), Vec::from_iter((0..m).map(unit)));
    for (row, side) in rows.iter().zip(sides) {
        let value = |x: &[Mint]| row.iter().zip(x).map(|(a, b)| a * b).sum::<Mint>();
        let pivot = basis.iter().position(|it| !value(it).is(0)).map(|at| basis.remove(at));
        for (x, wanted) in basis.iter_mut().map(|it| (it, Mint::new(0))).chain([(&mut one, side)]) {
            let miss = wanted - value(x);
            match &pivot {
                Some(pivot) => {
                    x.iter_mut().zip(pivot).for_each(|(x, it)| *x += it * miss / value(pivot))
                }
                None if miss.is(0) => {}
                None => return out.line(-1),
            }
        }
    }
    out.line(basis.len());
    out.line(one);
    out.lines(basis);
}
