//! Tries every subset.

use fastio::Input;

fn best(items: &[(u64, u64)], room: u64) -> u64 {
    let Some((&(weight, value), rest)) = items.split_first() else { return 0 };
    let taken = room.checked_sub(weight).map_or(0, |room| value + best(rest, room));
    taken.max(best(rest, room))
}

fn main() {
    let mut input = Input::stdin();
    let (n, capacity) = input.read();
    println!("{}", best(&input.vec(n), capacity));
}
