//! Applies the maps one by one.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, queries) = input.read();
    let mut maps: Vec<(u64, u64)> = input.vec(n);
    for (kind, start, second, third) in input.vec::<(u8, usize, u64, u64)>(queries) {
        if kind == 0 {
            maps[start] = (second, third);
        } else {
            let range = maps[start..second as usize].iter();
            println!("{}", range.fold(third, |x, (a, b)| (a * x + b) % 998_244_353));
        }
    }
}
