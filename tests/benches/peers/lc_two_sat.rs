use std::io::{BufWriter, Write, stdout};

use ac_library::TwoSat;
use proconio::input;

fn main() {
    input! { _: String, _: String, n: usize, m: usize }
    let mut sat = TwoSat::new(n);
    for _ in 0..m {
        input! { a: isize, b: isize, _: u8 }
        sat.add_clause(a.unsigned_abs() - 1, a > 0, b.unsigned_abs() - 1, b > 0);
    }
    let mut out = BufWriter::new(stdout().lock());
    if !sat.satisfiable() {
        writeln!(out, "s UNSATISFIABLE").unwrap();
        return;
    }
    write!(out, "s SATISFIABLE\nv").unwrap();
    for (i, &value) in (1..).zip(sat.answer()) {
        write!(out, " {}", if value { i } else { -i }).unwrap();
    }
    writeln!(out, " 0").unwrap();
}
