//! EDPC Z, Frog 3: a jump from height h to height x costs x² + C plus the line -2hx + h², so each
//! stone pulls the lowest of the lines that earlier stones have left.

use fastio::Input;
use li_chao::LiChao;

fn main() {
    let mut input = Input::stdin();
    let (n, fee): (usize, i64) = input.read();
    let heights: Vec<i64> = input.vec(n);
    let mut jumps = LiChao::minimum(heights[0]..=heights[n - 1]);
    let mut cost = 0;
    for h in heights {
        cost = jumps.value(h).map_or(0, |lowest| lowest + h * h + fee);
        jumps.add_line(-2 * h, cost + h * h);
    }
    println!("{cost}");
}
