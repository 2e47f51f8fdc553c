//! Library Checker, Ordered Set: a sorted list knows each member's place.

use fastio::{Input, Output};
use sorted_list::SortedList;

fn main() {
    let (mut input, mut out) = (Input::stdin(), Output::stdout());
    let (n, queries) = input.read();
    let mut set = SortedList::from_iter(input.vec::<i32>(n));
    for (kind, x) in input.vec::<(u8, i32)>(queries) {
        match kind {
            0 if set.contains(&x) => {}
            0 => set.insert(x),
            1 => _ = set.remove(&x),
            2 => out.line(set.get(x as usize - 1).unwrap_or(&-1)),
            3 => out.line(set.count(..=x)),
            4 => out.line(set.last_in(..=x).unwrap_or(&-1)),
            _ => out.line(set.first_in(x..).unwrap_or(&-1)),
        }
    }
}
