//! Accepts any solution, with the right number of independent vectors that the matrix sends to zero.

use modint::Mod998244353 as Mint;

fn check(input: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    if actual.first() != expected.first() || actual.len() != expected.len() {
        return Err("the dimension is wrong");
    }
    if actual[1..].iter().any(|entry| !(0..998_244_353).contains(entry)) {
        return Err("an entry is not reduced");
    }
    let (n, m) = (input[0] as usize, input[1] as usize);
    let [given, found] =
        [&input[2..], &actual[1..]].map(|it| Vec::from_iter(it.iter().map(Mint::new)));
    let (a, vectors) = (Vec::from_iter(given.chunks(m).take(n)), Vec::from_iter(found.chunks(m)));
    let Some((one, basis)) = vectors.split_first() else { return Ok(()) };
    let is_zero = |x: &&[Mint]| matrix::apply(&a, x).iter().all(|it| it.is(0));
    let solves = matrix::apply(&a, one) == given[n * m..] && basis.iter().all(is_zero);
    (solves && matrix::rank(basis) == basis.len())
        .then_some(())
        .ok_or("those are not the solutions")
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
