//! Accepts any recurrence of the least length that the terms obey.

const MODULUS: i64 = 998_244_353;

fn check(input: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    if actual.first() != expected.first() || actual.len() != expected.len() {
        return Err("the length is wrong");
    }
    if actual.iter().any(|number| !(0..MODULUS).contains(number)) {
        return Err("a coefficient is not reduced");
    }
    let obeys = |window: &[i64]| {
        let products = window.iter().rev().skip(1).zip(&actual[1..]).map(|(a, c)| a * c % MODULUS);
        window.last() == Some(&(products.sum::<i64>() % MODULUS))
    };
    input[1..].windows(actual.len()).all(obeys).then_some(()).ok_or("a term breaks the recurrence")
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
