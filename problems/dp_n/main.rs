//! EDPC N, Slimes: the last merge of an interval joins two intervals, and costs its sum.

use fastio::Input;
use prefix_sum::Sums;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let sizes = Sums::new(&input.vec(n));
    println!("{}", interval_dp::minimise(n, |l, _, r| sizes.sum(l..r)).cost(0..n));
}
