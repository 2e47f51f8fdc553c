//! Cargo projects written from a short description, and what their bundles have to do.
//!
//! ```text
//! Project::new(r#"
//!     //- src/main.rs edition:2024 deps:maths
//!     fn main() { println!("{}", maths::one()); }
//!     //- maths/src/lib.rs
//!     pub fn one() -> u8 { 1 }
//!     pub fn two() -> u8 { 2 }
//! "#)
//! .agrees()
//! .lacks("two");
//! ```
//!
//! A line `//- PATH` starts a file. A `src/main.rs` or `src/lib.rs` makes a package, named after its
//! folder or `app` at the top. Its edition is 2021 unless `edition:` is given, and `deps:` lists
//! other packages of the description. A `Cargo.toml` of such a package continues the `[package]`
//! table of the generated one, or replaces it if it has a `[package]` of its own.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Deref;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use sente_tests::{compile, stdout_of};

use crate::sandbox::{Printed, Sandbox, position};

const TOP_PACKAGE: &str = "app";
const INPUT: &str = "standard-input";
const DEFAULT_EDITION: &str = "2021";

pub struct Project {
    folder: Sandbox,
    /// The edition that bundles are compiled as.
    edition: String,
}

impl Project {
    pub fn new(description: &str) -> Self {
        let files = parse(description);
        let mut packages = BTreeMap::new();
        let folder = Sandbox::new();
        for file in &files {
            folder.write(file.path, &file.text);
            if let Some(prefix) = file.package_folder() {
                packages.entry(prefix).or_insert(file);
            }
        }
        for (prefix, root) in &packages {
            let path = format!("{prefix}Cargo.toml");
            let written = files.iter().find(|file| file.path == path).map_or("", |it| &it.text);
            if !written.contains("[package]") {
                folder.write(&path, manifest(prefix, root, written, &packages));
            }
        }
        let edition = packages.get("").map_or(DEFAULT_EDITION, |root| root.edition());
        Self { folder, edition: edition.to_owned() }.reading("")
    }

    /// Compiles the bundles as `edition`, for flags that change it.
    pub fn judged_as(self, edition: &str) -> Self {
        Self { edition: edition.to_owned(), ..self }
    }

    /// Gives the program `input` on standard input.
    pub fn reading(self, input: &str) -> Self {
        self.write(INPUT, input);
        self
    }

    /// Sets an environment variable for both Cargo and sente.
    pub fn set_variable(&mut self, name: &'static str, value: PathBuf) {
        self.folder.variables.push((name, value));
    }

    /// Checks that the plain, the minified and the unchecked bundle print what `cargo run` prints,
    /// and that none needed a fallback. Returns the plain one.
    #[track_caller]
    pub fn agrees(&self) -> Printed {
        let plain = self.agrees_with(&["", "--minify", "--no-check"]);
        assert!(!plain.stderr.contains("did not compile"), "{}", plain.stderr);
        plain
    }

    /// Checks that the bundle made with each set of flags prints what `cargo run` prints.
    /// Returns the first.
    #[track_caller]
    pub fn agrees_with(&self, flag_sets: &[&str]) -> Printed {
        let expected = self.cargo_run();
        assert_ne!(expected, "", "a program that prints nothing agrees with anything");
        let mut bundles: Vec<Printed> = Vec::new();
        for flags in flag_sets {
            let bundle = self.bundle(flags);
            if bundles.iter().all(|earlier| earlier.stdout != bundle.stdout) {
                assert_eq!(self.output_of(&bundle), expected, "bundle {flags}\n{}", bundle.stdout);
            }
            bundles.push(bundle);
        }
        bundles.swap_remove(0)
    }

    /// Runs `sente bundle`, which has to succeed.
    #[track_caller]
    pub fn bundle(&self, flags: &str) -> Printed {
        self.run(&format!("bundle {flags}"), 0)
    }

    /// Checks that `sente bundle` refuses with a message that has all of `mentions`.
    #[track_caller]
    pub fn refused(&self, flags: &str, mentions: &[&str]) -> Printed {
        let printed = self.run(&format!("bundle {flags}"), 1);
        for mention in mentions {
            printed.refuses(mention);
        }
        printed
    }

    /// `file:line:` for the line of `file` that has `code`.
    pub fn line(&self, file: &str, code: &str) -> String {
        position(file, &self.read(file), code)
    }

    /// What `cargo run --release` prints. Optimising would not change that, so it is left out.
    #[track_caller]
    pub fn cargo_run(&self) -> String {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--release", "--target-dir=target"]).stdin(self.input());
        cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        stdout_of(cargo.envs(self.variables.clone()).current_dir(self.path("")))
    }

    /// What `bundle` prints when bare rustc compiles it, away from the project. As on a judge, debug
    /// assertions and overflow checks are off.
    #[track_caller]
    pub fn output_of(&self, bundle: &Printed) -> String {
        run_on(
            self.input(),
            &bundle.stdout,
            &["--edition", &self.edition, "-Cdebug-assertions=off"],
        )
    }

    /// What `bundle` prints on a judge that has the project's dependencies. Replaces the solution.
    #[track_caller]
    pub fn output_beside_its_crates(&self, bundle: &Printed) -> String {
        self.write("src/main.rs", &bundle.stdout);
        self.cargo_run()
    }

    fn input(&self) -> Stdio {
        fs::File::open(self.path(INPUT)).unwrap().into()
    }
}

impl Deref for Project {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.folder
    }
}

/// Whether the compiler of the tests accepts `source`.
pub fn compiles(source: &str) -> bool {
    compile(tempfile::tempdir().unwrap().path(), "main", source, &["--emit=metadata"]).is_ok()
}

/// Compiles `source` with bare rustc in an empty folder, and returns what it prints.
#[track_caller]
pub fn run_alone(source: &str, flags: &[&str]) -> String {
    run_on(Stdio::null(), source, flags)
}

#[track_caller]
pub fn run_on(input: Stdio, source: &str, flags: &[&str]) -> String {
    let judge = tempfile::tempdir().unwrap();
    match compile(judge.path(), "main", source, flags) {
        Ok(program) => stdout_of(Command::new(program).stdin(input)),
        Err(messages) => panic!("rustc rejects this:\n{source}\n{messages}"),
    }
}

struct File<'a> {
    path: &'a str,
    settings: BTreeMap<&'a str, &'a str>,
    text: String,
}

impl<'a> File<'a> {
    /// The start of the path, up to `src/`, if this is a crate's root.
    fn package_folder(&self) -> Option<&'a str> {
        ["src/main.rs", "src/lib.rs"].iter().find_map(|root| self.path.strip_suffix(root))
    }

    fn edition(&self) -> &'a str {
        self.settings.get("edition").unwrap_or(&DEFAULT_EDITION)
    }
}

fn parse(description: &str) -> Vec<File<'_>> {
    let mut files = Vec::new();
    let mut indent = "";
    for line in description.trim_end().lines().skip_while(|line| line.is_empty()) {
        if let Some(header) = line.trim_start().strip_prefix("//- ") {
            indent = &line[..line.len() - line.trim_start().len()];
            let mut words = header.split_whitespace();
            let path = words.next().expect("a path");
            let settings = words.map(|word| match word.split_once(':') {
                Some(setting @ ("edition" | "deps", _)) => setting,
                _ => panic!("`{word}` is neither `edition:` nor `deps:`"),
            });
            files.push(File { path, settings: settings.collect(), text: String::new() });
        } else {
            let file = files.last_mut().expect("a description starts with `//- PATH`");
            file.text.extend([line.strip_prefix(indent).unwrap_or(line), "\n"]);
        }
    }
    files
}

fn manifest(prefix: &str, root: &File, written: &str, packages: &BTreeMap<&str, &File>) -> String {
    let (name, edition) = (package_name(prefix), root.edition());
    let mut manifest = format!(
        "[package]\nname = {name:?}\nversion = \"0.1.0\"\nedition = {edition:?}\n{written}"
    );
    for name in root.settings.get("deps").into_iter().flat_map(|names| names.split(',')) {
        let theirs = packages.keys().find(|prefix| package_name(prefix) == name);
        let theirs = theirs.unwrap_or_else(|| panic!("the description has no package `{name}`"));
        let up = "../".repeat(prefix.matches('/').count());
        manifest += &format!("[dependencies.{name}]\npath = \"{up}{theirs}\"\n");
    }
    manifest
}

fn package_name(prefix: &str) -> &str {
    prefix.rsplit('/').nth(1).unwrap_or(TOP_PACKAGE)
}
