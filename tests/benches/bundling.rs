//! The bundler against cargo-equip, and against itself on larger projects.
//!
//! The memory shown is the peak of the largest process, which may be sente, Cargo or rustc. It is
//! therefore an upper bound on what sente itself uses.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use sente_tests::bench::{self, Comparison};
use sente_tests::{compile, root, sente_release};

const DSU: &str = include_str!("../fixtures/bundling/dsu.rs");
const MODULE: &str = include_str!("../fixtures/bundling/module.rs.in");
const MODULES_IN_A_GROUP: usize = 25;
const LIBRARY_ROOT: &str = "
#[macro_export]
macro_rules! mix { ($a:expr, $b:expr) => { ($a * 31 + $b) % $crate::MODULUS } }
pub const MODULUS: u64 = 1_000_003;
pub trait Score {
    fn score(&self) -> u64;
    fn reduced(&self) -> u64 { self.score() % MODULUS }
}
";

fn main() {
    bench::print_table(&[against_cargo_equip(), many_dependencies(), large_libraries()].concat());
}

fn against_cargo_equip() -> Vec<Comparison> {
    let cargo_equip = install_cargo_equip();
    let folder = project("dsu", "ac-library-rs = \"=0.2.0\"", DSU);
    let edits = Cell::new(0);
    let after_an_edit = |command: Command| {
        write(&folder, "src/main.rs", &format!("{DSU}// {}\n", edits.replace(edits.get() + 1)));
        command
    };
    let compare = |name, flags: &[&str]| {
        let peer = || {
            let mut command = Command::new(&cargo_equip);
            command.arg("equip").args(flags).current_dir(&folder);
            after_an_edit(command)
        };
        let ours = || after_an_edit(sente(&folder, flags));
        bench::commands(name, ours, peer, |bundle| assert_eq!(output_of(bundle), "true false 3\n"))
    };
    vec![
        compare("Dsu, against cargo equip", &[]),
        compare("Dsu, against cargo equip, both --no-check", &["--no-check"]),
    ]
}

fn many_dependencies() -> Vec<Comparison> {
    let declare = |wanted: &dyn Fn(&str) -> bool| -> String {
        let crates = sente::judge::find("atcoder").unwrap().crates.iter();
        let crates = crates.filter(|it| wanted(&it.package));
        // Any compatible version will do, because the judge's exact one may have been yanked.
        crates.map(|it| format!("{} = {:?}\n", it.package, it.version)).collect()
    };
    let solution = DSU.replace("size(1)", "size(itertools::max([0, 1]).unwrap())");
    let all = project("all", &declare(&|_| true), &solution);
    let two =
        project("two", &declare(&|it| ["ac-library-rs", "itertools"].contains(&it)), &solution);
    vec![bench::commands(
        "all of AtCoder's crates declared, against the two used",
        || sente(&all, &[]),
        || sente(&two, &[]),
        |bundle| assert!(bundle.contains("fn merge")),
    )]
}

fn large_libraries() -> Vec<Comparison> {
    let [large, small] = [10, 1].map(library_of_megabytes);
    let flags = ["--no-check"];
    vec![bench::commands(
        "a library of 10 MB, against one of 1 MB, both --no-check",
        || sente(&large, &flags),
        || sente(&small, &flags),
        |bundle| assert!(bundle.contains("fn run1(") && !bundle.contains("Unused")),
    )]
}

/// A project that reaches every module of its library, and about four fifths of the code in each.
fn library_of_megabytes(megabytes: usize) -> PathBuf {
    let solution = "fn main() { println!(\"{}\", large::run()); }";
    let folder = project(&format!("{megabytes}mb"), "large = { path = \"large\" }", solution);
    write(&folder, "large/Cargo.toml", "[package]\nname = \"large\"\nedition = \"2021\"\n");
    let [mut groups, mut prelude, mut calls] = [const { String::new() }; 3];
    for group in 0..megabytes * 1_000_000 / MODULE.len() / MODULES_IN_A_GROUP {
        let numbers = group * MODULES_IN_A_GROUP..(group + 1) * MODULES_IN_A_GROUP;
        let mut modules = String::new();
        for n in numbers.clone() {
            let next =
                if n == numbers.start { "u64::from".into() } else { format!("run{}", n - 1) };
            let text = MODULE.replace("@N@", &n.to_string()).replace("@NEXT@", &next);
            write(&folder, &format!("large/src/g{group}/m{n}.rs"), &text);
            modules += &format!("mod m{n};\npub use m{n}::*;\n");
        }
        write(&folder, &format!("large/src/g{group}/mod.rs"), &modules);
        groups += &format!("pub mod g{group};\n");
        prelude += &format!("pub use crate::g{group}::*;\n");
        calls += &format!("prelude::run{}(1),\n", numbers.end - 1);
    }
    let text = format!(
        "{LIBRARY_ROOT}{groups}pub mod prelude {{\npub use crate::Score;\n{prelude}}}\n\
         pub fn run() -> u64 {{ [{calls}].iter().sum() }}\n"
    );
    write(&folder, "large/src/lib.rs", &text);
    folder
}

fn scratch(name: &str) -> PathBuf {
    root().join("target/bundling").join(name)
}

fn project(name: &str, dependencies: &str, solution: &str) -> PathBuf {
    let folder = scratch(name);
    let package = "[package]\nname = \"solution\"\nversion = \"0.1.0\"\nedition = \"2021\"";
    write(
        &folder,
        "Cargo.toml",
        &format!("{package}\n[workspace]\n[dependencies]\n{dependencies}"),
    );
    write(&folder, "src/main.rs", solution);
    folder
}

fn write(folder: &Path, file: &str, text: &str) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn sente(folder: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(sente_release());
    command.arg("bundle").args(flags).current_dir(folder).env("SENTE_CACHE_DIR", scratch("cache"));
    command
}

fn install_cargo_equip() -> PathBuf {
    let prefix = scratch("tools");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["install", "--locked", "cargo-equip@0.20.1", "--root"]).arg(&prefix);
    assert!(cargo.status().unwrap().success(), "cannot install cargo-equip");
    prefix.join(format!("bin/cargo-equip{}", env::consts::EXE_SUFFIX))
}

fn output_of(bundle: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let program = compile(folder.path(), "main", bundle, &["--edition=2021"]).unwrap();
    String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap()
}
