//! Accepts a board with the right number of whole dominoes, and its obstacles untouched.

fn check(input: &[&str], actual: &[&str], expected: &[&str]) -> Result<(), &'static str> {
    if actual.first() != expected.first() {
        return Err("the count is wrong");
    }
    let board = &actual[1..];
    let emptied = board.iter().map(|row| row.replace(['>', '<', 'v', '^'], "."));
    if !emptied.eq(input[2..].iter().copied()) {
        return Err("the board is not the given one");
    }
    let column =
        |at: usize| String::from_iter(board.iter().map(|row| char::from(row.as_bytes()[at])));
    let columns = Vec::from_iter((0..board[0].len()).map(column)).join(" ");
    let dominoes = board.join(" ").matches("><").count() + columns.matches("v^").count();
    let halves = columns.matches(['>', '<', 'v', '^']).count();
    (halves == 2 * dominoes && dominoes.to_string() == actual[0])
        .then_some(())
        .ok_or("the dominoes are wrong")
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
