//! EDPC Q, Flowers: a flower extends the best row that ends lower, which is a prefix maximum.

use fastio::Input;
use segtree::Segtree;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let (heights, beauties) = (input.indices(n), input.vec::<u64>(n));
    let mut best_ending_at = Segtree::new(n, 0, u64::max);
    for (height, beauty) in heights.into_iter().zip(beauties) {
        best_ending_at.set(height, best_ending_at.fold(..height) + beauty);
    }
    println!("{}", best_ending_at.fold(..));
}
