//! Whole programs on `scc` and `two-sat` against ac-library-rs, proconio and a `BufWriter`.
//!
//! Sparse input is mostly settled before any search, so each problem also has a dense row.

use std::path::PathBuf;

use rng::Rng;
use sente_tests::bench::{self, Comparison};
use sente_tests::{build_peer, bundle, compile};

const SIZE: usize = 500_000;
/// Few enough vertices for the peer's recursion to fit its stack.
const DENSE: usize = 25_000;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let build = |problem, peer| {
        let ours = compile(folder.path(), problem, &bundle(problem), &["--edition=2021", "-O"]);
        [ours.unwrap(), build_peer(problem, peer)]
    };
    let scc = build("lc_scc", include_str!("peers/lc_scc.rs"));
    let two_sat = build("lc_two_sat", include_str!("peers/lc_two_sat.rs"));
    bench::print_table(&[
        compare_scc(&scc, SIZE),
        compare_scc(&scc, DENSE),
        compare_two_sat(&two_sat, SIZE, |_| true),
        compare_two_sat(&two_sat, DENSE, |clause| clause.iter().any(is_planted)),
    ]);
}

/// Whether a literal holds when the odd variables are true and the even ones false.
fn is_planted(&literal: &i64) -> bool {
    (literal > 0) == (literal % 2 != 0)
}

fn compare_scc([ours, peer]: &[PathBuf; 2], n: usize) -> Comparison {
    let mut rng = Rng::new(1);
    let edges = Vec::from_iter((0..SIZE).map(|_| (rng.range(0..n), rng.range(0..n))));
    let lines = String::from_iter(edges.iter().map(|(u, v)| format!("{u} {v}\n")));
    let partition = |output: &str| {
        let mut components = Vec::from_iter(output.lines().skip(1).map(numbers::<usize>));
        let mut component_of = vec![0; n];
        for (index, members) in components.iter_mut().enumerate() {
            members.sort_unstable();
            members.iter().for_each(|&v| component_of[v] = index);
        }
        assert!(edges.iter().all(|&(u, v)| component_of[u] <= component_of[v]));
        components.sort_unstable();
        components
    };
    let (name, input) = (format!("lc_scc, {n} vertices"), format!("{n} {SIZE}\n{lines}"));
    bench::programs_with(&name, ours, peer, &input, |a, b| partition(a) == partition(b))
}

/// Random clauses that pass `is_allowed`, which must let only a satisfiable set through.
fn compare_two_sat(
    [ours, peer]: &[PathBuf; 2],
    n: usize,
    is_allowed: fn(&[i64; 2]) -> bool,
) -> Comparison {
    let mut rng = Rng::new(1);
    let mut literal = || rng.range(1..=n as i64) * rng.pick(&[-1, 1]);
    let clauses = std::iter::repeat_with(|| [literal(), literal()]);
    let clauses = Vec::from_iter(clauses.filter(is_allowed).take(SIZE));
    let lines = String::from_iter(clauses.iter().map(|[a, b]| format!("{a} {b} 0\n")));
    let satisfies = |output: &str| {
        let values: Vec<i64> = numbers(output.lines().nth(1).expect("no assignment"));
        let holds = |&literal: &i64| values[literal.unsigned_abs() as usize - 1] == literal;
        clauses.iter().all(|clause| clause.iter().any(holds))
    };
    let (name, input) =
        (format!("lc_two_sat, {n} variables"), format!("p cnf {n} {SIZE}\n{lines}"));
    bench::programs_with(&name, ours, peer, &input, |a, b| satisfies(a) && satisfies(b))
}

/// The numbers after the first token.
fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(line: &str) -> Vec<T> {
    line.split(' ').skip(1).map(|token| token.parse().unwrap()).collect()
}
