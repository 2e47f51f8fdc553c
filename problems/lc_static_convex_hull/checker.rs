//! Accepts each expected hull, from any of its corners.

fn hulls(mut numbers: &[i64]) -> Option<Vec<Vec<&[i64]>>> {
    let mut hulls = Vec::new();
    while let Some((&len, rest)) = numbers.split_first() {
        let mut hull = Vec::from_iter(rest.get(..(len as usize).checked_mul(2)?)?.chunks(2));
        let least = (0..hull.len()).min_by_key(|&at| hull[at]).unwrap_or(0);
        hull.rotate_left(least);
        numbers = &rest[2 * hull.len()..];
        hulls.push(hull);
    }
    Some(hulls)
}

fn check(_: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    (hulls(actual) == hulls(expected)).then_some(()).ok_or("a hull is wrong")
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
