//! Every example and worked solution as a loose file, after `sente snippet --into`.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use sente_tests::compile;

use crate::manual::pages;
use crate::problems::{loose_copy, problems};
use crate::project::stdout_of;
use crate::sample::{self, Share};
use crate::sandbox::Sandbox;

struct Example {
    /// What follows the opening fence, such as `should_panic`.
    flags: String,
    program: String,
}

/// The code blocks of the manual and of the crates' doc comments.
fn examples() -> Vec<Example> {
    let mut pages = pages();
    pages.sort();
    let mut examples: Vec<_> =
        pages.iter().flat_map(|it| blocks(&fs::read_to_string(it).unwrap())).collect();
    examples.retain(|example| example.flags.starts_with("rust"));
    for (_, source) in sente::catalog::crates().iter().flat_map(|krate| krate.files) {
        let comments = source.lines().map(str::trim_start).filter_map(|line| {
            line.strip_prefix("///").or(line.strip_prefix("//!")).map(str::trim_start)
        });
        examples.extend(blocks(&Vec::from_iter(comments).join("\n")));
    }
    examples.retain(|example| !example.flags.contains("compile_fail"));
    assert!(examples.len() > 500);
    examples
}

fn blocks(markdown: &str) -> Vec<Example> {
    let example = |block: &str| {
        let (flags, code) = block.split_once('\n').unwrap();
        let lines = code.lines().flat_map(|line| [line.strip_prefix("# ").unwrap_or(line), "\n"]);
        let code: String = lines.collect();
        let program =
            if code.contains("fn main()") { code } else { format!("fn main() {{\n{code}}}\n") };
        Example { flags: flags.to_owned(), program }
    };
    markdown.split("```").skip(1).step_by(2).map(example).collect()
}

/// Tops up `main.rs` twice, which has to be the same as once, and compiles it with bare rustc.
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
    sample::check(share, &examples(), |Example { flags, program }| {
        let folder = Sandbox::new();
        let compiled = top_up_and_compile(folder.write("main.rs", program), &[]);
        if !flags.contains("no_run") {
            let output = Command::new(compiled).stdin(Stdio::null()).output().unwrap();
            assert_eq!(output.status.success(), !flags.contains("should_panic"), "{program}");
        }
    });
}

fn solutions_pass(share: Share) {
    sample::check(share, &problems(), |problem| {
        let copy = loose_copy(problem);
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
