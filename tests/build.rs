//! Makes modules of the Rust that is no target of any package, so that it is compiled: the examples
//! in the manual and in the crates, and the problems' generators, brute forces and judges.

#[path = "src/examples.rs"]
#[expect(dead_code, reason = "rustdoc reads the pages of the manual itself")]
mod examples;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use examples::{Example, identifier};

fn main() -> io::Result<()> {
    let package = env::current_dir()?;
    let root = package.parent().expect("the package lies in the workspace");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    for watched in ["README.md", "crates", "docs", "problems"] {
        println!("cargo::rerun-if-changed=../{watched}");
    }

    // This is the compiler's own path. rustup's proxy would slow each of thousands of calls.
    println!("cargo::rustc-env=SENTE_RUSTC={}", env::var("RUSTC").expect("Cargo sets it"));

    let crates: String = examples::in_crates(root).iter().map(doctest).collect();
    let manual: String = examples::pages(root).map(|page| page_module(root, &page)).collect();
    fs::write(out.join("doctests.rs"), crates + &manual)?;

    let is_helper = |file: &String| file.ends_with(".rs") && !file.ends_with("/main.rs");
    let helpers = examples::files(root, "problems").filter(is_helper);
    let helpers: String = helpers.map(|file| helper_module(root, &file)).collect();
    fs::write(out.join("helpers.rs"), helpers)
}

/// A module whose documentation is `example`.
///
/// rustdoc compiles the doctests of this package as one program, because the package has edition
/// 2024. It would link a program for each doctest of a crate, whose edition is 2021. The flag
/// `edition2021` keeps the example in its own edition.
fn doctest(example: &Example) -> String {
    let block = format!("```edition2021,{}\n{}```", example.flags, example.code);
    format!("#[doc = {block:?}] mod {} {{}}\n", example.identifier())
}

fn page_module(root: &Path, page: &str) -> String {
    format!("#[doc = include_str!({:?})] mod {} {{}}\n", root.join(page), identifier(page))
}

fn helper_module(root: &Path, file: &str) -> String {
    format!("#[path = {:?}] mod {};\n", root.join(file), identifier(file))
}
