//! Keeps the box of every ball.

use std::collections::BTreeSet;

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, q) = input.read();
    let colours = input.indices(n);
    let mut places = Vec::from_iter(0..n);
    for (from, to) in input.edges(q) {
        places.iter_mut().filter(|place| **place == from).for_each(|place| *place = to);
        let balls = (0..n).filter(|&ball| places[ball] == to);
        println!("{}", BTreeSet::from_iter(balls.map(|ball| colours[ball])).len());
    }
}
