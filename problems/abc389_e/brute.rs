//! Buys the cheapest next unit until the money runs out.

fn main() {
    let mut input = fastio::Input::stdin();
    let (n, mut budget): (usize, u64) = input.read();
    let mut offers = Vec::from_iter(input.vec(n).into_iter().map(|price: u64| (price, price)));
    let mut units = 0;
    while let Some((next, price)) = offers.iter_mut().min().filter(|offer| offer.0 <= budget) {
        (budget, *next, units) = (budget - *next, *next + 2 * *price, units + 1);
    }
    println!("{units}");
}
