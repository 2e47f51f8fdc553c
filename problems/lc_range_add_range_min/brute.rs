//! Goes through each range.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries): (usize, usize) = input.read();
    let mut values: Vec<i64> = input.vec(n);
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = input.read();
        if kind == 0 {
            let amount: i64 = input.read();
            values[start..end].iter_mut().for_each(|value| *value += amount);
        } else {
            println!("{}", values[start..end].iter().min().unwrap());
        }
    }
}
