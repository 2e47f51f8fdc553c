//! Every example and worked solution as a loose file, after `sente snippet --into`.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use sente_tests::examples::{self, Example};
use sente_tests::sample::{self, Share};
use sente_tests::{compile, problems, root, stdout_of};

use crate::sandbox::Sandbox;

/// The examples of the manual and of the crates that are meant to compile.
fn examples() -> Vec<Example> {
    let mut examples = examples::in_manual(root());
    examples.extend(examples::in_crates(root()));
    examples.retain(Example::compiles);
    assert!(examples.len() > 500);
    examples
}

/// Runs `snippet --into` on `main.rs`, checks that a second run changes nothing, and compiles the
/// file with bare rustc.
fn top_up_and_compile(folder: &Sandbox, flags: &[&str]) -> PathBuf {
    let before = folder.read("main.rs");
    folder.run("snippet --into main.rs", 0);
    let once = folder.read("main.rs");
    assert!(once.starts_with(&before), "{once}");
    folder.run("snippet --into main.rs", 0).notes("already");
    assert_eq!(folder.read("main.rs"), once);
    let compiled = compile(&folder.path(""), "main", &once, &[&["--edition=2021"], flags].concat());
    compiled.unwrap_or_else(|messages| panic!("{before}\n{messages}"))
}

fn examples_run(share: Share) {
    sample::check(share, &examples(), |example| {
        let (folder, program) = (Sandbox::new(), example.program());
        let compiled = top_up_and_compile(folder.write("main.rs", &program), &[]);
        if !example.flags.contains("no_run") {
            let output = Command::new(compiled).stdin(Stdio::null()).output().unwrap();
            assert_eq!(
                output.status.success(),
                !example.flags.contains("should_panic"),
                "{program}"
            );
        }
    });
}

fn solutions_pass(share: Share) {
    sample::check(share, &problems::all(), |problem| {
        let copy = problems::loose_copy(problem);
        top_up_and_compile(&copy, &["-Dwarnings", "--emit=metadata"]);
        stdout_of(copy.command("test -d").arg(problem.join("test")));
    });
}

#[test]
fn some_examples_run() {
    examples_run(Share::Some(12));
}

#[test]
#[ignore = "takes minutes"]
fn all_examples_run() {
    examples_run(Share::All);
}

#[test]
fn some_solutions_pass_their_cases() {
    solutions_pass(Share::Some(4));
}

#[test]
#[ignore = "takes minutes"]
fn all_solutions_pass_their_cases() {
    solutions_pass(Share::All);
}
