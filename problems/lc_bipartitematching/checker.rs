//! Accepts any matching of the right size.

use std::collections::HashSet;

fn check(input: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    if actual.first() != expected.first() || actual.len() != expected.len() {
        return Err("the size is wrong");
    }
    let (edges, mut taken) = (HashSet::<&[i64]>::from_iter(input[3..].chunks(2)), HashSet::new());
    let mut is_new = |pair: &[i64]| taken.insert((0, pair[0])) && taken.insert((1, pair[1]));
    let is_matching = actual[1..].chunks(2).all(|pair| edges.contains(pair) && is_new(pair));
    is_matching.then_some(()).ok_or("the pairs are no matching")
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
