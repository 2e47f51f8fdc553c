//! Accepts any simple path of the least length.

use std::collections::{HashMap, HashSet};

fn check(input: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    if actual.first() != expected.first() || (actual.len() == 1) != (expected == [-1]) {
        return Err("the distance is wrong");
    }
    let [distance, len, steps @ ..] = actual else { return Ok(()) };
    let weights: HashMap<_, _> = input[4..].chunks(3).map(|edge| (&edge[..2], edge[2])).collect();
    let (mut at, mut total, mut seen) = (input[2], 0, HashSet::from([input[2]]));
    for step in steps.chunks(2) {
        total +=
            weights.get(step).filter(|_| step[0] == at).ok_or("a step is no edge from there")?;
        at = Some(step[1]).filter(|&it| seen.insert(it)).ok_or("a vertex comes twice")?;
    }
    let found = (at, total, steps.len() as i64 / 2);
    (found == (input[3], *distance, *len)).then_some(()).ok_or("the path is not as announced")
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
