//! ABC334 F, Christmas Present 2: the route is one round trip plus detours home, at most K houses
//! apart, so the best detour to have made before each is the minimum of a sliding window.

use fastio::Input;
use sliding_window::MinQueue;

fn distance([x, y]: [f64; 2], [u, v]: [f64; 2]) -> f64 {
    (x - u).hypot(y - v)
}

fn main() {
    let mut input = Input::stdin();
    let (n, capacity, home) = input.read();
    let houses = input.vec(n);
    let mut round_trip = distance(home, houses[0]) + distance(houses[n - 1], home);
    let mut detours = MinQueue::from_iter([0.0]);
    for leg in houses.windows(2) {
        let direct = distance(leg[0], leg[1]);
        let detour = distance(leg[0], home) + distance(home, leg[1]) - direct;
        round_trip += direct;
        detours.push(detours.min().unwrap() + detour);
        detours.keep_last(capacity);
    }
    println!("{:.9}", round_trip + detours.min().unwrap());
}
