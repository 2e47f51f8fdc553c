//! Takes or leaves each number.

fn best(numbers: &[u64], wanted: usize, xor: u64) -> Option<u64> {
    let Some((first, rest)) = numbers.split_first().filter(|_| wanted > 0) else {
        return (wanted == 0).then_some(xor);
    };
    best(rest, wanted, xor).max(best(rest, wanted - 1, xor ^ first))
}

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, k) = input.read();
    println!("{}", best(&input.vec(n), k, 0).unwrap());
}
