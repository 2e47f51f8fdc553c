//! Walks through a `BTreeSet`.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries) = input.read();
    let mut set = std::collections::BTreeSet::from_iter(input.vec::<i32>(n));
    for (kind, x) in input.vec::<(u8, i32)>(queries) {
        match kind {
            0 => _ = set.insert(x),
            1 => _ = set.remove(&x),
            2 => println!("{}", set.iter().nth(x as usize - 1).unwrap_or(&-1)),
            3 => println!("{}", set.range(..=x).count()),
            4 => println!("{}", set.range(..=x).next_back().unwrap_or(&-1)),
            _ => println!("{}", set.range(x..).next().unwrap_or(&-1)),
        }
    }
}
