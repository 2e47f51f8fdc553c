//! Accepts the expected groups, in any order.

fn groups(numbers: &[i64]) -> Option<Vec<Vec<i64>>> {
    let ((&count, mut rest), mut groups) = (numbers.split_first()?, Vec::new());
    while let Some((&len, after)) = rest.split_first() {
        let mut members = after.get(..len as usize)?.to_vec();
        rest = &after[members.len()..];
        members.sort_unstable();
        groups.push(members);
    }
    groups.sort();
    (groups.len() as i64 == count).then_some(groups)
}

fn check(_: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    (groups(actual) == groups(expected)).then_some(()).ok_or("the groups are wrong")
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
