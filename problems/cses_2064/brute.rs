//! Splits each sequence at the bracket that closes the first.

fn main() {
    let n: usize = fastio::Input::stdin().read();
    let mut ways = vec![0_u64; n + 1];
    ways[0] = 1;
    for len in 2..=n {
        for inside in 0..=len - 2 {
            ways[len] = (ways[len] + ways[inside] * ways[len - 2 - inside]) % 1_000_000_007;
        }
    }
    println!("{}", ways[n]);
}
