//! Accepts the expected points in any order that has the same direction at each place.

fn check(_: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    let [mut given, mut wanted] = [actual, expected].map(|it| Vec::from_iter(it.chunks(2)));
    let direction = |point: &[i64]| match number_theory::gcd(point[0], point[1]) {
        0 => (1, 0),
        gcd => (point[0] / gcd, point[1] / gcd),
    };
    given.sort_unstable();
    wanted.sort_unstable();
    if given != wanted {
        return Err("the points are not the given ones");
    }
    actual
        .chunks(2)
        .map(direction)
        .eq(expected.chunks(2).map(direction))
        .then_some(())
        .ok_or("the order is wrong")
}

fn main() {
    let read = |index| std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap();
    let numbers = |index| read(index).split_whitespace().map(|it| it.parse().ok()).collect();
    let [input, actual, expected]: [Option<Vec<i64>>; 3] = [1, 2, 3].map(numbers);
    let judge = |actual: Vec<i64>| check(&input.unwrap(), &actual, &expected.unwrap());
    if let Err(reason) = actual.ok_or("expected numbers").and_then(judge) {
        println!("{reason}");
        std::process::exit(1);
    }
}
