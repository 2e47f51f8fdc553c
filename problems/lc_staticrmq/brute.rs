//! Goes through each range.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries) = input.read();
    let values: Vec<u32> = input.vec(n);
    for (start, end) in input.vec::<(usize, usize)>(queries) {
        println!("{}", values[start..end].iter().min().unwrap());
    }
}
