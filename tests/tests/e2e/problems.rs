//! The bundle of every solution in `problems/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sente_tests::{root, sente};

use crate::lints;
use crate::project::stdout_of;
use crate::sample::{self, Share};
use crate::sandbox::Sandbox;

/// A little under the smallest limit of a major judge, which is Codeforces'.
const SIZE_LIMIT: usize = 64_000;

fn unused_functions(source: &str) -> Vec<String> {
    let mut warnings = lints::forced("dead_code", source);
    warnings.retain(|warning| {
        let title = warning.split(['`', '\n']).next().unwrap();
        ["function", "method", "associated item"].iter().any(|kind| title.contains(kind))
    });
    warnings
}

pub fn problems() -> Vec<PathBuf> {
    let folders = root().join("problems").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut problems: Vec<_> = folders.filter(|folder| folder.join("main.rs").is_file()).collect();
    assert!(!problems.is_empty());
    problems.sort();
    problems
}

/// The files of `problem`, without its cases, outside any package.
pub fn loose_copy(problem: &Path) -> Sandbox {
    let copy = Sandbox::new();
    for file in problem.read_dir().unwrap().map(Result::unwrap).filter(|it| it.path().is_file()) {
        fs::copy(file.path(), copy.path("").join(file.file_name())).unwrap();
    }
    copy
}

fn check(problem: &Path) {
    let name = problem.file_name().unwrap();
    let bundle = stdout_of(Command::new(sente()).arg("bundle").arg(name).current_dir(root()));
    assert!(bundle.len() < SIZE_LIMIT, "{name:?} has {} bytes", bundle.len());
    let unused = unused_functions(&bundle);
    assert!(unused.is_empty(), "{name:?}\n{}", unused.concat());

    stdout_of(
        loose_copy(problem).write("main.rs", &bundle).command("test -d").arg(problem.join("test")),
    );

    // `.ci/run` has other compilers judge these.
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bundles");
    fs::create_dir_all(&kept).unwrap();
    fs::write(kept.join(name).with_extension("rs"), bundle).unwrap();
}

#[test]
fn some_bundles_are_small_have_no_unused_function_and_pass_their_cases() {
    sample::check(Share::Some(6), &problems(), |problem| check(problem));
}

#[test]
#[ignore = "takes minutes"]
fn every_bundle_is_small_has_no_unused_function_and_passes_its_cases() {
    sample::check(Share::All, &problems(), |problem| check(problem));
}

#[test]
fn a_second_solution_of_a_problem_passes_too() {
    let roles = ["main.rs", "gen.rs", "brute.rs", "checker.rs", "interactor.rs"];
    let files = problems().into_iter().flat_map(|it| it.read_dir().unwrap().map(Result::unwrap));
    let others: Vec<_> = (files.map(|entry| entry.path()))
        .filter(|path| path.extension().is_some_and(|it| it == "rs"))
        .filter(|path| !roles.iter().any(|role| path.ends_with(role)))
        .collect();
    assert!(!others.is_empty());
    let summary = stdout_of(Sandbox::new().command("test").args(&others));
    assert!(summary.ends_with(&format!("{0} of {0} problems passed\n", others.len())));
}

#[test]
fn an_unused_function_would_be_seen() {
    let source = "
        #![allow(dead_code)]
        struct Unit;
        impl Unit { fn method(&self) {} }
        fn function() {}
        fn main() { let _ = Unit; }";
    assert_eq!(unused_functions(source).len(), 2);
}
