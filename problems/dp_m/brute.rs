//! Pushes each count to every total that it can reach.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, candies): (usize, usize) = input.read();
    let mut ways = vec![1_u64];
    for most in input.vec::<usize>(n) {
        let mut next = vec![0; ways.len() + most];
        for (given, count) in ways.into_iter().enumerate() {
            for total in &mut next[given..=given + most] {
                *total = (*total + count) % 1_000_000_007;
            }
        }
        ways = next;
    }
    println!("{}", ways.get(candies).unwrap_or(&0));
}
