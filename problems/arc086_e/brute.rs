//! Moves the marbles of every placement.

fn main() {
    let mut input = fastio::Input::stdin();
    let n = input.read();
    let parents: Vec<usize> = input.vec(n);
    let mut collected = 0;
    for placement in 0..2 << n {
        let mut marbles = Vec::from_iter((0..=n).map(|v| (placement >> v) & 1 == 1));
        while marbles.contains(&true) {
            collected += u32::from(marbles[0]);
            let mut arrivals = vec![0; n + 1];
            (1..=n).filter(|&v| marbles[v]).for_each(|v| arrivals[parents[v - 1]] += 1);
            marbles = arrivals.into_iter().map(|count| count == 1).collect();
        }
    }
    println!("{collected}");
}
