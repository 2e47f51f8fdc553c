//! CSES 1639, Edit Distance, with the edits themselves: it replays them, and prints how many.

use alignment::Edit;
use fastio::{Bytes, Input};

fn main() {
    let (a, b): (Bytes, Bytes) = Input::stdin().read();
    let script = alignment::edit_script(&a, &b);
    let edited = script.iter().filter_map(|&edit| match edit {
        Edit::Keep(i, _) => Some(&a[i]),
        Edit::Replace(_, j) | Edit::Insert(j) => Some(&b[j]),
        Edit::Delete(_) => None,
    });
    assert!(edited.eq(&b));
    println!("{}", script.iter().filter(|edit| !matches!(edit, Edit::Keep(..))).count());
}
