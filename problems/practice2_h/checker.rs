//! Accepts any picks that lie far enough apart.

use fastio::Input;

fn check(mut input: Input, actual: &str, expected: &str) -> Result<(), &'static str> {
    let (n, distance): (usize, u32) = input.read();
    let flags: Vec<[u32; 2]> = input.vec(n);
    let tokens = Vec::from_iter(actual.split_whitespace());
    if tokens == ["No"] {
        assert!(!expected.is_empty(), "only an expected output can confirm this");
        return (expected.trim() == "No").then_some(()).ok_or("the flags can be placed");
    }
    let ["Yes", picks @ ..] = &tokens[..] else { return Err("expected Yes or No") };
    let mut picks = Vec::from_iter(picks.iter().map(|token| token.parse().unwrap_or(u32::MAX)));
    if picks.len() != n || !flags.iter().zip(&picks).all(|(places, pick)| places.contains(pick)) {
        return Err("expected one of the two places of each flag");
    }
    picks.sort_unstable();
    let are_apart = picks.windows(2).all(|pair| pair[1] - pair[0] >= distance);
    are_apart.then_some(()).ok_or("two flags are too close")
}

fn main() {
    let files = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap());
    let [input, actual, expected]: [String; 3] = Vec::from_iter(files).try_into().unwrap();
    if let Err(reason) = check(Input::new(std::io::Cursor::new(input)), &actual, &expected) {
        println!("{reason}");
        std::process::exit(1);
    }
}
