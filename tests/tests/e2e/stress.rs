//! `sente stress`.

use std::fs;

use sente_tests::root;

use crate::sandbox::Sandbox;

/// A generator that prints the size that it is asked for.
const GENERATOR: &str = r#"fn main() { println!("{}", std::env::args().nth(2).unwrap()); }"#;

fn program(of_n: &str) -> String {
    format!("fn main() {{ let n: u64 = fastio::Input::stdin().read(); {of_n} }}")
}

#[test]
fn a_planted_bug_is_found_saved_and_then_fails_the_test() {
    let problem = Sandbox::new();
    for file in ["main.rs", "gen.rs", "brute.rs"] {
        problem.write(file, fs::read(root().join("problems/abc195_e").join(file)).unwrap());
    }
    problem.run("stress --runs 100", 0).shows("100 rounds passed");
    assert!(!problem.path("test").exists());

    let right = problem.read("main.rs");
    problem.write("main.rs", right.replace("10 * rest", "11 * rest"));
    let found = problem.run("stress", 1).shows("WA").stdout.clone();
    let seed = found.split_whitespace().nth(1).unwrap();
    // The shortest input that shows the bug has two digits.
    assert!(problem.read(&format!("test/stress-{seed}.in")).starts_with("2\n"), "{found}");
    problem.run(&format!("stress --seed {seed} --runs 1"), 1).shows(&format!("seed {seed} fails"));
    problem.judge("", &[&format!("stress-{seed} WA")]);
    problem.write("main.rs", right).judge("", &[&format!("stress-{seed} AC")]);
}

#[test]
fn the_shortest_failure_is_reported_and_no_case_is_overwritten() {
    let problem = Sandbox::new();
    problem.write("main.rs", program("assert!(n < 7);")).write("brute.rs", program("let _ = n;"));
    problem.write("gen.rs", GENERATOR).case("stress-106", "1", "");
    problem.run("stress --seed 50", 1).shows("RE").shows("main.rs:1:").shows("seed 106 fails");
    assert_eq!(problem.read("test/stress-106.in"), "1");
    assert_eq!(problem.read("test/stress-106-2.in"), "7\n");
}

#[cfg(unix)]
#[test]
fn a_checker_needs_no_brute_force_and_a_helpers_fault_is_not_the_solutions() {
    let problem = Sandbox::new();
    problem.write("main.rs", program(r#"println!("{}", n.min(3));"#));
    problem.run("stress", 1).refuses("gen.rs");
    problem.write("gen.rs", GENERATOR).run("stress --runs 1", 0).notes("brute.rs");
    problem.script("crash", "echo oops >&2; exit 9");
    problem
        .run("stress --brute crash", 1)
        .refuses("with seed 0, the brute force failed")
        .notes("oops");
    problem.run("stress --gen crash --brute crash", 1).refuses("the generator failed");
    problem.run("stress --checker crash", 1).refuses("the checker failed");
    assert!(!problem.path("test").exists());

    problem.script("same", r#"cmp "$1" "$2""#);
    problem.run("stress --checker same", 1).shows("seed 3 fails");
    problem.judge("--checker same", &["stress-3 WA"]);
}
