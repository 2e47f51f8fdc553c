//! Makes modules of the Rust that is no target of any package, so that it is compiled and linted:
//! the problems' generators, brute forces and judges, and the examples in the manual.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let package = env::current_dir()?;
    let root = package.parent().expect("the package lies in the workspace");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    println!("cargo::rerun-if-changed=../docs\ncargo::rerun-if-changed=../problems");

    let mut helpers = String::new();
    for problem in entries(&root.join("problems"))?.iter().filter(|path| path.is_dir()) {
        for file in entries(problem)?.iter().filter(|it| is(it, "rs") && !it.ends_with("main.rs")) {
            helpers += &format!("#[path = {file:?}] mod {}_{};\n", stem(problem), stem(file));
        }
    }
    fs::write(out.join("helpers.rs"), helpers)?;

    let pages = entries(&root.join("docs"))?.into_iter().chain([root.join("README.md")]);
    let module =
        |page: PathBuf| format!("#[doc = include_str!({page:?})] mod {} {{}}\n", stem(&page));
    fs::write(
        out.join("manual.rs"),
        pages.filter(|it| is(it, "md")).map(module).collect::<String>(),
    )
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
}

fn is(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it == extension)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().replace('-', "_")
}
