//! Every crate in `crates/` as pasted text. `SENTE_TEST_RUSTC` names another compiler to try.

use std::fs;

use sente_tests::{compile, root, rustc};

use crate::lints;
use crate::project::{run_alone, stdout_of};
use crate::sandbox::{Printed, Sandbox};

const MAIN: &str = "fn main() {}\n";

fn names() -> Vec<String> {
    let entries = root().join("crates").read_dir().unwrap().map(Result::unwrap);
    let crates = entries.filter(|entry| entry.path().join("Cargo.toml").is_file());
    let mut names: Vec<_> = crates.map(|entry| entry.file_name().into_string().unwrap()).collect();
    assert!(!names.is_empty());
    names.sort();
    names
}

fn snippet(names: &str) -> Printed {
    Sandbox::new().run(&format!("snippet {names}"), 0)
}

/// Edition 2024 came with Rust 1.85.
fn has_edition_2024() -> bool {
    let version = stdout_of(rustc().arg("--version"));
    version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 85
}

fn compiles_without_a_warning(names: &str) {
    let folder = tempfile::tempdir().unwrap();
    let source = snippet(names).stdout + MAIN;
    for edition in ["2021"].into_iter().chain(has_edition_2024().then_some("2024")) {
        let flags = ["--edition", edition, "-Dwarnings", "--emit=metadata"];
        if let Err(messages) = compile(folder.path(), "pasted", &source, &flags) {
            panic!("{names}, as edition {edition}:\n{messages}");
        }
    }
}

#[test]
fn each_compiles_alone() {
    names().iter().for_each(|name| compiles_without_a_warning(name));
}

#[test]
fn all_compile_together() {
    compiles_without_a_warning(&names().join(" "));
}

#[test]
fn each_comes_once_with_its_comments_and_without_its_tests() {
    let names = names();
    let all = snippet(&[names.join(" "), names.join(" ")].join(" "));
    all.lacks("#[test]").lacks("cfg(test)");
    for name in names {
        let opening = format!("mod {} {{", name.replace('-', "_"));
        let opens = |line: &&str| line.strip_prefix("pub ").unwrap_or(line) == opening;
        assert_eq!(all.stdout.lines().filter(opens).count(), 1, "{name}");
        let source = fs::read_to_string(root().join(format!("crates/{name}/src/lib.rs"))).unwrap();
        all.shows(source.lines().find(|line| line.starts_with("//!")).unwrap());
    }
}

/// Backs `editions` in the crates' manifests, on whose word the bundler carries nothing over.
#[test]
fn each_means_the_same_in_edition_2024() {
    // An older compiler has none of these lints.
    if !has_edition_2024() {
        return;
    }
    let differences = |source: &str| lints::forced("rust-2024-compatibility", source);
    let drops_in_another_order = "
        struct Loud;
        impl Drop for Loud { fn drop(&mut self) {} }
        impl Loud { fn get(&self) -> u8 { 0 } }
        fn tail() -> u8 { let _local = Loud; Loud.get() }
        fn main() { tail(); }";
    assert_eq!(differences(drops_in_another_order).len(), 1);

    let found = differences(&(snippet(&names().join(" ")).stdout + MAIN));
    assert!(found.is_empty(), "{}", found.concat());
}

#[test]
fn a_solution_can_call_what_was_pasted() {
    let solution = r#"use grundy::mex; fn main() { print!("{}", mex([0, 1, 3])); }"#;
    let source = snippet("grundy").stdout + solution;
    assert_eq!(run_alone(&source, &["--edition=2021", "-Dwarnings"]), "2");
}

#[test]
fn a_mistyped_name_gets_the_nearest() {
    Sandbox::new().run("snippet nim grundi", 1).refuses("`grundy`");
}
