//! ABC389 E, Square Price: unit k of a product costs (2k - 1)P more, so buy all units up to some price.

use fastio::Input;

fn main() {
    let mut input = Input::stdin();
    let (n, budget): (usize, u128) = input.read();
    let prices: Vec<u128> = input.vec(n);
    let counts = |limit: u128| prices.iter().map(move |&price| (price, (limit / price + 1) / 2));
    let cost =
        |limit| counts(limit).fold(0, |sum: u128, (price, k)| sum.saturating_add(k * k * price));
    let limit = bisect::last(0..=budget, |limit| cost(limit) <= budget).unwrap();
    let units: u128 = counts(limit).map(|(_, k)| k).sum();
    // What is left buys some of the units that cost just one more.
    println!("{}", units + (budget - cost(limit)) / (limit + 1));
}
