//! Tries every set of squares.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, k): (usize, usize) = input.read();
    let values: Vec<u64> = input.vec(n * n);
    let chosen = |set: u32| (0..n * n).filter(move |square| set >> square & 1 == 1);
    let fits = |&set: &u32| {
        let count = |line, of: fn(usize, usize) -> usize| {
            chosen(set).filter(|&it| of(it, n) == line).count()
        };
        (0..n).all(|line| count(line, |it, n| it / n) <= k && count(line, |it, n| it % n) <= k)
    };
    let totals = (0..1 << (n * n))
        .filter(fits)
        .map(|set| (chosen(set).map(|it| values[it]).sum::<u64>(), set));
    let (total, set) = totals.max().unwrap();
    println!("{total}");
    for row in 0..n {
        println!(
            "{}",
            String::from_iter((0..n).map(|it| ['.', 'X'][set as usize >> (row * n + it) & 1]))
        );
    }
}
