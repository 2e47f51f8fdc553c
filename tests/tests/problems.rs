//! A test for each folder of `problems/`, under the folder's name.
//!
//! Together they take minutes, so only a seeded sample runs unless a name is given. The others are
//! reported as ignored, and run with `--ignored`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};
use sente_tests::sample::Share;
use sente_tests::sandbox::Sandbox;
use sente_tests::{lints, problems, root, rustc, sente, stdout_of};

/// A little under the smallest limit of a major judge, which is Codeforces'.
const SIZE_LIMIT: usize = 64_000;
const SAMPLE: Share = Share::Some(3);
/// Any other Rust file in a problem's folder is a second solution.
const ROLES: [&str; 5] = ["main.rs", "gen.rs", "brute.rs", "checker.rs", "interactor.rs"];

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let is_named = arguments.filter.is_some() && !arguments.ignored;
    let problems = problems::all();
    let sample = SAMPLE.of(&problems);
    let mut trials = vec![trial("an_unused_function_would_be_seen", unused_functions_are_seen)];
    for problem in &problems {
        let is_chosen = is_named || sample.contains(&problem);
        let folder = problem.clone();
        let trial = trial(name(problem), move || check_bundle(&folder));
        trials.push(trial.with_ignored_flag(!is_chosen));
    }
    trials.push(trial("second_solutions_pass_too", move || check_second_solutions(&problems)));
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn trial(name: &str, check: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        check();
        Ok(())
    })
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// The bundle is small, has no unused function and passes the problem's cases.
fn check_bundle(problem: &Path) {
    let bundle = bundle(name(problem));
    assert!(bundle.len() < SIZE_LIMIT, "the bundle has {} bytes", bundle.len());
    let unused = unused_functions(&bundle);
    assert!(unused.is_empty(), "{}", unused.concat());

    let copy = problems::loose_copy(problem);
    let mut test = copy.write("main.rs", &bundle).command("test -d");
    stdout_of(test.arg(problem.join("test")).env("RUSTC", rustc().get_program()));
}

/// What `sente bundle` prints. `SENTE_TEST_BUNDLER` names a program to ask in place of `sente`.
fn bundle(name: &str) -> String {
    let bundler = env::var_os("SENTE_TEST_BUNDLER").unwrap_or_else(|| sente().into());
    stdout_of(Command::new(bundler).args(["bundle", name]).current_dir(root()))
}

fn unused_functions(source: &str) -> Vec<String> {
    let mut warnings = lints::forced("dead_code", source);
    warnings.retain(|warning| {
        let title = warning.split(['`', '\n']).next().unwrap();
        ["function", "method", "associated item"].iter().any(|kind| title.contains(kind))
    });
    warnings
}

fn unused_functions_are_seen() {
    let source = "
        #![allow(dead_code)]
        struct Unit;
        impl Unit { fn method(&self) {} }
        fn function() {}
        fn main() { let _ = Unit; }";
    assert_eq!(unused_functions(source).len(), 2);
}

fn check_second_solutions(problems: &[PathBuf]) {
    let files: Vec<_> = (problems.iter().flat_map(|problem| problems::files(problem)))
        .filter(|file| file.extension().is_some_and(|it| it == "rs"))
        .filter(|file| !ROLES.iter().any(|role| file.ends_with(role)))
        .collect();
    assert!(!files.is_empty());
    let summary = stdout_of(Sandbox::new().command("test").args(&files));
    assert!(summary.ends_with(&format!("{0} of {0} problems passed\n", files.len())));
}
