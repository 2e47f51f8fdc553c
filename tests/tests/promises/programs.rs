//! The programs of a release compile against today's libraries.

use std::fs;
use std::path::Path;
use std::process::Command;

use sente_tests::examples::{self, Example};
use sente_tests::{library_flags, stdout_of};

/// Every solution, generator, brute force, checker and interactor.
pub fn solutions_compile(release: &Path) {
    let files = examples::files(release, "problems").filter(|file| file.ends_with(".rs"));
    let module =
        |file: String| format!("#[path = {file:?}] mod {};\n", examples::identifier(&file));
    let modules: Vec<_> = files.map(module).collect();
    assert!(modules.len() > 200);
    check_library(release, &modules.concat());
}

/// The examples in the manual and in the crates' docs.
pub fn examples_compile(release: &Path) {
    let mut all = examples::in_manual(release);
    all.extend(examples::in_crates(release));
    all.retain(Example::compiles);
    assert!(all.len() > 500);
    let module = |it: &Example| format!("mod {} {{\n{}}}\n", it.identifier(), it.program());
    check_library(release, &String::from_iter(all.iter().map(module)));
}

/// The binary's own source, which is the largest caller of the `sente` library.
pub fn command_line_compiles(release: &Path) {
    check(release, &["bundler/src/main.rs", "--edition=2024"]);
}

fn check_library(release: &Path, source: &str) {
    fs::write(release.join("all.rs"), source).unwrap();
    check(release, &["all.rs", "--edition=2021", "--crate-type=lib"]);
}

fn check(release: &Path, arguments: &[&str]) {
    let mut rustc = Command::new("rustc");
    rustc.args(arguments).args(["--emit=metadata", "--cap-lints=allow"]).args(library_flags());
    stdout_of(rustc.env("CARGO_PKG_VERSION", env!("CARGO_PKG_VERSION")).current_dir(release));
}
