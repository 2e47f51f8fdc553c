//! Library Checker, Unionfind with Potential: keep each value relative to that of its set's leader.

use fastio::{Input, Output};
use modint::Mod998244353 as Mint;
use weighted_dsu::WeightedDsu;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries): (usize, usize) = input.read();
    let mut values = WeightedDsu::<Mint>::new(n);
    for _ in 0..queries {
        match input.read() {
            (0, u, v) => out.line(u8::from(values.relate(u, v, input.read()))),
            (_, u, v) => out.line(values.difference(u, v).map_or(-1, |it| i64::from(it.value()))),
        }
    }
}
