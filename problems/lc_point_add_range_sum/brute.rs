//! Adds each range up.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries) = input.read();
    let mut values: Vec<u64> = input.vec(n);
    for query in input.vec::<(u8, usize, usize)>(queries) {
        match query {
            (0, index, amount) => values[index] += amount as u64,
            (_, start, end) => println!("{}", values[start..end].iter().sum::<u64>()),
        }
    }
}
