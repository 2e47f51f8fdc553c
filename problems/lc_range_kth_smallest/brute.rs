//! Sorts each range.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries) = input.read();
    let values: Vec<u32> = input.vec(n);
    for (start, end, k) in input.vec::<(usize, usize, usize)>(queries) {
        println!("{}", values[start..end].to_vec().select_nth_unstable(k).1);
    }
}
