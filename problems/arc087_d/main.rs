//! ARC087 D, FT Robot: runs of `F` alternate between the axes, and each but the first may go either
//! way, so the axes are independent. The places reachable on one are a set of bits.

use bitset::BitSet;
use fastio::Input;

/// Making a run go forwards rather than back gains twice its length.
fn can_reach(target: i64, runs: impl Iterator<Item = usize> + Clone) -> bool {
    let total: usize = runs.clone().sum();
    let mut gains = BitSet::of(2 * total + 1, [0]);
    runs.for_each(|run| gains.or_shl(2 * run));
    usize::try_from(target + total as i64).is_ok_and(|gain| gains.contains(gain))
}

fn main() {
    let (program, x, y): (String, i64, i64) = Input::stdin().read();
    let mut runs = program.split('T').map(str::len);
    let first = runs.next().unwrap();
    let along_x = can_reach(x - first as i64, runs.clone().skip(1).step_by(2));
    let along_y = can_reach(y, runs.step_by(2));
    println!("{}", if along_x && along_y { "Yes" } else { "No" });
}
