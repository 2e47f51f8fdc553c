fn main() {
    let mut rng = rng::Rng::from_args();
    let n = rng.sized(1..=11);
    println!("{n}");
    // Most random lists fit no order, so start from a real one and seldom spoil it.
    for (place, previous) in rng.permutation(n).into_iter().enumerate() {
        let change = match place.cmp(&previous) {
            _ if rng.chance(0.05) => rng.pick(&['U', 'D', '-']),
            std::cmp::Ordering::Less => 'U',
            std::cmp::Ordering::Equal => '-',
            std::cmp::Ordering::Greater => 'D',
        };
        println!("{change}");
    }
}
