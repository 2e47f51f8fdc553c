//! Tries every way to split the houses into trips.

use fastio::Input;

fn shortest(home: [f64; 2], houses: &[[f64; 2]], capacity: usize) -> f64 {
    let taking = |parcels| {
        let (trip, rest) = houses.split_at(parcels);
        let stops = [&[home], trip, &[home]].concat();
        let legs = stops.windows(2).map(|s| (s[0][0] - s[1][0]).hypot(s[0][1] - s[1][1]));
        legs.sum::<f64>() + shortest(home, rest, capacity)
    };
    (1..=capacity.min(houses.len())).map(taking).reduce(f64::min).unwrap_or(0.0)
}

fn main() {
    let mut input = Input::stdin();
    let (n, capacity, home) = input.read();
    println!("{:.9}", shortest(home, &input.vec(n), capacity));
}
