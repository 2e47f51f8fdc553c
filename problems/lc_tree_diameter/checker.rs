//! Accepts any path of the greatest length.

use std::collections::HashMap;

fn check(input: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    let [length, count, path @ ..] = actual else { return Err("expected a length and a count") };
    if *length != expected[0] || *count != path.len() as i64 {
        return Err("the length or the count is wrong");
    }
    let ends = |pair: &[i64]| (pair[0].min(pair[1]), pair[0].max(pair[1]));
    let mut unused: HashMap<_, _> =
        input[1..].chunks(3).map(|edge| (ends(edge), edge[2])).collect();
    let total: Option<i64> = path.windows(2).map(|step| unused.remove(&ends(step))).sum();
    let starts_inside = path.first().is_some_and(|first| (0..input[0]).contains(first));
    (starts_inside && total == Some(*length)).then_some(()).ok_or("that is no path of this length")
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
