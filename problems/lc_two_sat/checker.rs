//! Accepts any assignment that meets every clause.

use fastio::Input;

fn check(mut input: Input, actual: &str, expected: &str) -> Result<(), &'static str> {
    let (_, _, n, m): (String, String, usize, usize) = input.read();
    let tokens = Vec::from_iter(actual.split_whitespace());
    if tokens == ["s", "UNSATISFIABLE"] {
        assert!(!expected.is_empty(), "only an expected output can confirm this");
        return expected.contains("UNSAT").then_some(()).ok_or("an assignment exists");
    }
    let ["s", "SATISFIABLE", "v", values @ .., "0"] = &tokens[..] else {
        return Err("the output is malformed");
    };
    let values = Vec::from_iter(values.iter().map(|token| token.parse().unwrap_or(0_isize)));
    if !values.iter().map(|value| value.unsigned_abs()).eq(1..=n) {
        return Err("expected each variable in turn");
    }
    let holds = |literal: isize| values[literal.unsigned_abs() - 1] == literal;
    let is_met = input.vec(m).into_iter().all(|[a, b, _]: [isize; 3]| holds(a) || holds(b));
    is_met.then_some(()).ok_or("a clause fails")
}

fn main() {
    let files = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap());
    let [input, actual, expected]: [String; 3] = Vec::from_iter(files).try_into().unwrap();
    if let Err(reason) = check(Input::new(std::io::Cursor::new(input)), &actual, &expected) {
        println!("{reason}");
        std::process::exit(1);
    }
}
