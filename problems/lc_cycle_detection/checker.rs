//! Accepts any closed walk that uses no edge twice.

use std::collections::HashSet;

fn check(input: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    if expected == [-1] {
        return (actual == expected).then_some(()).ok_or("there is no cycle");
    }
    let (&len, cycle) = actual.split_first().ok_or("expected a length")?;
    if len < 1
        || cycle.len() as i64 != len
        || HashSet::<&i64>::from_iter(cycle).len() != cycle.len()
    {
        return Err("expected that many different edges");
    }
    let edges = cycle.iter().map(|&edge| input[2..].chunks(2).nth(edge as usize));
    let edges = Option::<Vec<_>>::from_iter(edges).ok_or("an edge is out of range")?;
    let closes = edges.iter().zip(edges.iter().cycle().skip(1)).all(|(a, b)| a[1] == b[0]);
    closes.then_some(()).ok_or("the edges do not form a cycle")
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
