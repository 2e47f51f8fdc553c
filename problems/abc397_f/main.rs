//! ABC397 F, Variety Split Hard: move the second cut along, and keep the score of every first cut.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let values = input.indices(n);
    let (mut distinct_from, mut is_later) = (vec![0; n + 1], vec![false; n]);
    for (at, &value) in values.iter().enumerate().rev() {
        distinct_from[at] = distinct_from[at + 1] + usize::from(!is_later[value]);
        is_later[value] = true;
    }
    // A value counts once, and again for each first cut that lies between two of its places. A cut
    // at an end never beats a proper one, so it may as well be allowed.
    let (mut twice, mut last_place) = (lazy_segtree::add_max(vec![0; n]), vec![None; n]);
    let (mut once, mut best) = (0, 0);
    for (at, &value) in values.iter().enumerate() {
        match last_place[value].replace(at) {
            Some(before) => twice.apply(before..at, 1),
            None => once += 1,
        }
        best = best.max(once + twice.fold(..) + distinct_from[at + 1]);
    }
    println!("{best}");
}
