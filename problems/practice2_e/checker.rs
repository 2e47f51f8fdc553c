//! Accepts squares with the best total, of which no row or column has more than K.

fn check(input: &[&str], actual: &[&str], expected: &[&str]) -> Result<(), &'static str> {
    let numbers = Vec::from_iter(input.iter().map(|token| token.parse::<usize>().unwrap()));
    let (n, k) = (numbers[0], numbers[1]);
    let is_row = |row: &&str| row.len() == n && row.chars().all(|mark| "X.".contains(mark));
    if actual.len() != n + 1 || !actual[1..].iter().all(is_row) {
        return Err("expected a total and a board");
    }
    let (mut counts, mut total) = (vec![0; 2 * n], 0);
    for (square, _) in actual[1..].concat().match_indices('X') {
        counts[square / n] += 1;
        counts[n + square % n] += 1;
        total += numbers[2 + square];
    }
    if counts.iter().any(|&count| count > k) {
        return Err("a row or a column has too many squares");
    }
    (actual[0] == expected[0] && actual[0] == total.to_string())
        .then_some(())
        .ok_or("the total is wrong")
}

fn main() {
    let read = |index| std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap();
    let texts = [1, 2, 3].map(read);
    let [input, actual, expected] =
        [0, 1, 2].map(|it| Vec::from_iter(texts[it].split_whitespace()));
    if let Err(reason) = check(&input, &actual, &expected) {
        println!("{reason}");
        std::process::exit(1);
    }
}
