//! Sums the digits of every number.

fn main() {
    let (k, d): (u32, u32) = fastio::Input::stdin().read();
    let digit_sum = |n: u32| n.to_string().bytes().map(|byte| u32::from(byte - b'0')).sum::<u32>();
    println!("{}", (1..=k).filter(|&n| digit_sum(n) % d == 0).count());
}
