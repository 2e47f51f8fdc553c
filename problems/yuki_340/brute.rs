//! Takes every step of every walk, then spreads distances until nothing changes.

use std::collections::BTreeSet;

fn main() {
    let mut input = fastio::Input::stdin();
    let (width, height, people): (usize, usize, usize) = input.read();
    let mut open = BTreeSet::new();
    for _ in 0..people {
        let (walks, mut at): (usize, usize) = input.read();
        for goal in input.vec::<usize>(walks) {
            let stride = if at / width == goal / width { 1 } else { width };
            while at != goal {
                let next = if at < goal { at + stride } else { at - stride };
                open.extend([(at, next), (next, at)]);
                at = next;
            }
        }
    }
    let cells = width * height;
    let mut distance = vec![cells; cells];
    distance[0] = 0;
    while let Some(&(from, to)) = open.iter().find(|&&(u, v)| distance[u] + 1 < distance[v]) {
        distance[to] = distance[from] + 1;
    }
    if distance[cells - 1] < cells {
        println!("{}", distance[cells - 1]);
    } else {
        println!("Odekakedekinai..");
    }
}
