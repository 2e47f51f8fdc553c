//! CSES 1097, Removal Game: the total is fixed, so the best lead on an interval gives the best sum.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let row: Vec<i64> = input.vec(n);
    let intervals = game_dp::bottom_up([n + 1, n + 1]).descending(0);
    let mut game = game_dp::scored(intervals, |[l, r]| {
        game_dp::moves_if(l < r, || [([l + 1, r], row[l]), ([l, r - 1], row[r - 1])])
    });
    println!("{}", (row.iter().sum::<i64>() + game.lead([0, n])) / 2);
}
