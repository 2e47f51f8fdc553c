//! Formulas against every assignment, and contradictions against chains of implications.

use rng::Rng;
use two_sat::{Contradiction, Literal, TwoSat};

type Clause = (Literal, Literal);

fn not((variable, value): Literal) -> Literal {
    (variable, !value)
}

fn satisfies(clauses: &[Clause], value: impl Fn(usize) -> bool) -> bool {
    clauses.iter().all(|(a, b)| value(a.0) == a.1 || value(b.0) == b.1)
}

fn implies_its_negation(clauses: &[Clause], literal: Literal) -> bool {
    let (mut implied, mut next) = (vec![literal], 0);
    while let Some(&known) = implied.get(next) {
        for (a, b) in clauses.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if a == not(known) && !implied.contains(&b) {
                implied.push(b);
            }
        }
        next += 1;
    }
    implied.contains(&not(literal))
}

/// Adds a random constraint to `sat`, and returns its meaning as plain clauses.
fn constrain(sat: &mut TwoSat, n: usize, rng: &mut Rng) -> Vec<Clause> {
    let (kind, len) = (rng.range(0..12), rng.range(0..=5));
    let mut literal = || (rng.range(0..n), rng.chance(0.5));
    let (a, b) = (literal(), literal());
    match kind {
        0 => {
            sat.force(a);
            vec![(a, a)]
        }
        1 => {
            sat.equal(a, b);
            vec![(a, not(b)), (not(a), b)]
        }
        2 | 3 => {
            let group = Vec::from_iter((0..len).map(|_| literal()));
            sat.at_most_one(group.iter().copied());
            let pairs = (0..len).flat_map(|i| (0..i).map(move |j| (i, j)));
            pairs.map(|(i, j)| (not(group[i]), not(group[j]))).collect()
        }
        4 | 5 => {
            sat.implies(a, b);
            vec![(not(a), b)]
        }
        6 | 7 => {
            sat.forbid(a, b);
            vec![(not(a), not(b))]
        }
        _ => {
            sat.either(a, b);
            vec![(a, b)]
        }
    }
}

#[test]
fn random_formulas_are_solved_until_they_contradict_themselves() {
    let mut rng = Rng::new(1);
    for (most, runs) in [(9, 2000), (150, 60)] {
        for _ in 0..runs {
            let n = rng.range(1..=most);
            let (mut sat, mut clauses) = (TwoSat::new(n), Vec::new());
            while let Ok(values) = sat.solve() {
                assert!(values.len() == n && satisfies(&clauses, |variable| values[variable]));
                clauses.extend(constrain(&mut sat, n, &mut rng));
            }
            let fails = |variable, value| implies_its_negation(&clauses, (variable, value));
            let least = (0..n).find(|&variable| fails(variable, false) && fails(variable, true));
            assert_eq!(sat.solve().err().map(|why| why.variable), least);
            if n <= 9 {
                assert!(!(0..1 << n).any(|set| satisfies(&clauses, |bit| set >> bit & 1 == 1)));
            }
        }
    }
}

#[test]
fn a_long_chain_of_implications_fits_the_stack() {
    const N: usize = 5_000_000;
    let run = || {
        let mut sat = TwoSat::new(N);
        (1..N).for_each(|variable| sat.implies((variable - 1, true), (variable, true)));
        sat.force((0, true));
        sat.force((N - 1, false));
        assert_eq!(sat.solve(), Err(Contradiction { variable: 0 }));
    };
    std::thread::Builder::new().stack_size(8 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn a_large_group_has_one_true_literal() {
    const N: usize = 200_000;
    let mut sat = TwoSat::new(N);
    sat.at_most_one((0..N).map(|variable| (variable, true)));
    sat.force((N / 2, true));
    assert!(sat.solve().unwrap().into_iter().eq((0..N).map(|variable| variable == N / 2)));
}

#[test]
#[should_panic(expected = "two-sat: the variable 3 is outside 0..3")]
fn a_hidden_variable_is_out_of_range() {
    let mut sat = TwoSat::new(3);
    sat.at_most_one([(0, true), (1, true), (2, true)]);
    sat.force((3, true));
}

#[test]
#[should_panic(expected = "two-sat: 2147483648 variables are too many")]
fn too_many_variables_panic() {
    TwoSat::new(1 << 31);
}
