//! Plays out every game, keeping both sums.

use fastio::Input;

/// The sums of the player to move and of the other.
fn sums(row: &[i64]) -> (i64, i64) {
    let (Some(front), Some(back)) = (row.split_first(), row.split_last()) else { return (0, 0) };
    let take = |(number, rest): (&i64, &[i64])| {
        let (theirs, mine) = sums(rest);
        (mine + number, theirs)
    };
    take(front).max(take(back))
}

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", sums(&input.vec(n)).0);
}
