//! The crates' manifests switch off `test` and `doctest` to save time. No test is lost by that.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use cargo_metadata::{MetadataCommand, Package};
use sente_tests::{examples, root, stdout_of};

fn crates() -> Vec<Package> {
    let mut packages =
        MetadataCommand::new().current_dir(root()).no_deps().exec().unwrap().packages;
    packages.retain(|package| package.manifest_path.starts_with(root().join("crates")));
    assert!(!packages.is_empty());
    packages
}

#[test]
fn a_library_is_built_as_a_test_only_if_it_has_unit_tests() {
    for package in crates() {
        let folder = package.manifest_path.parent().unwrap().as_std_path();
        let has_unit_tests = examples::files(folder, "src").any(|file| {
            fs::read_to_string(folder.join(file)).is_ok_and(|source| source.contains("#[test]"))
        });
        let library = package.targets.iter().find(|target| target.is_lib()).unwrap();
        assert_eq!(library.test, has_unit_tests, "`test` under `[lib]` in {}", package.name);
        assert!(!library.doctest, "{} lacks `doctest = false` under `[lib]`", package.name);
    }
}

#[test]
fn every_example_that_rustdoc_finds_is_collected() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--doc"]).args(crates().iter().map(|it| format!("--package={}", it.name)));
    let listed = stdout_of(cargo.args(["--", "--list"]).current_dir(root()));

    // A line of the list reads `crates/nim/src/lib.rs - outcome (line 52): test`.
    let found = listed.lines().filter_map(|line| {
        let (name, number) = line.strip_suffix("): test")?.rsplit_once("(line ")?;
        Some(format!("{}:{number}", name.split_once(" - ")?.0.replace('\\', "/")))
    });
    let found = BTreeSet::from_iter(found);
    let collected = examples::in_crates(root()).into_iter();
    let collected = BTreeSet::from_iter(collected.map(|it| format!("{}:{}", it.file, it.line)));
    assert!(!found.is_empty());
    assert_eq!(Vec::from_iter(found.symmetric_difference(&collected)), [""; 0]);
}
