//! Writes out every number.

fn main() {
    let (a, b): (u64, u64) = fastio::Input::stdin().read();
    let is_good = |n: &u64| n.to_string().as_bytes().windows(2).all(|pair| pair[0] != pair[1]);
    println!("{}", (a..=b).filter(is_good).count());
}
