//! Accepts any increasing subsequence of the right length.

fn check(input: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    if actual.first() != expected.first() || actual.len() != expected.len() {
        return Err("the length is wrong");
    }
    let entry = |&index: &i64| Some((index, *input[1..].get(index as usize)?));
    let entries = Option::<Vec<_>>::from_iter(actual[1..].iter().map(entry))
        .ok_or("an index is out of range")?;
    let rises = entries.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1);
    rises.then_some(()).ok_or("the subsequence does not increase")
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
