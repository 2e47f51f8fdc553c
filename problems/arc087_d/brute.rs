//! Follows every place and heading that the robot can have.

use std::collections::BTreeSet;

use fastio::{Bytes, Input};

fn main() {
    let (program, x, y): (Bytes, i64, i64) = Input::stdin().read();
    let mut states = BTreeSet::from([(0, 0, 1, 0)]);
    for command in program {
        let after = |(x, y, dx, dy): (i64, i64, i64, i64)| match command {
            b'F' => vec![(x + dx, y + dy, dx, dy)],
            _ => vec![(x, y, -dy, dx), (x, y, dy, -dx)],
        };
        states = states.into_iter().flat_map(after).collect();
    }
    let arrives = states.iter().any(|state| (state.0, state.1) == (x, y));
    println!("{}", if arrives { "Yes" } else { "No" });
}
