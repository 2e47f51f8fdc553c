//! Tries every assignment.

use fastio::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let (_, _, n, m): (String, String, i32, usize) = input.read();
    let clauses: Vec<[i32; 3]> = input.vec(m);
    let mut out = Output::stdout();
    for set in 0..1 << n {
        let values = Vec::from_iter((1..=n).map(|i| if set >> (i - 1) & 1 == 1 { i } else { -i }));
        if clauses.iter().all(|[a, b, _]| values.contains(a) || values.contains(b)) {
            return out.line(("s SATISFIABLE\nv", values, 0));
        }
    }
    out.line("s UNSATISFIABLE");
}
