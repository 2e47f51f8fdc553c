//! Accepts any spanning tree of the least weight.

fn check(input: &[i64], actual: &[i64], expected: &[i64]) -> Result<(), &'static str> {
    if actual.first() != expected.first() || actual.len() != expected.len() {
        return Err("the weight or the number of edges is wrong");
    }
    let (mut sets, mut total) = (dsu::Dsu::new(input[0] as usize), 0);
    for &index in &actual[1..] {
        let edge = input[2..].chunks(3).nth(index as usize).ok_or("an edge is out of range")?;
        if !sets.merge(edge[0] as usize, edge[1] as usize) {
            return Err("the edges have a cycle");
        }
        total += edge[2];
    }
    (total == actual[0]).then_some(()).ok_or("the edges have another weight")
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
