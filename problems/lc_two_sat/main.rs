//! Library Checker, 2 Sat: the clauses are given outright, with variables that count from 1.

use fastio::{Input, Output};
use two_sat::TwoSat;

fn main() {
    let mut input = Input::stdin();
    let (_, _, n, m): (String, String, usize, usize) = input.read();
    let literal = |signed: isize| (signed.unsigned_abs() - 1, signed > 0);
    let mut sat = TwoSat::new(n);
    for _ in 0..m {
        let (a, b, _): (isize, isize, u8) = input.read();
        sat.either(literal(a), literal(b));
    }
    let mut out = Output::stdout();
    let Ok(values) = sat.solve() else { return out.line("s UNSATISFIABLE") };
    let signed: Vec<i32> = (1..).zip(values).map(|(i, value)| if value { i } else { -i }).collect();
    out.line("s SATISFIABLE");
    out.line(("v", signed, 0));
}
