//! Looks at every pair of each range.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries) = input.read();
    let values: Vec<u32> = input.vec(n);
    for (start, end) in input.vec::<(usize, usize)>(queries) {
        let greater_before =
            |j: usize| values[start..j].iter().filter(|&&it| it > values[j]).count();
        println!("{}", (start..end).map(greater_before).sum::<usize>());
    }
}
