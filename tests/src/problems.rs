//! The worked problems.

use std::fs;
use std::path::{Path, PathBuf};

use crate::root;
use crate::sandbox::Sandbox;

/// The folder of each problem, in order.
pub fn all() -> Vec<PathBuf> {
    let folders = root().join("problems").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut problems: Vec<_> = folders.filter(|folder| folder.join("main.rs").is_file()).collect();
    assert!(!problems.is_empty());
    problems.sort();
    problems
}

/// The files of `problem`, without its cases.
pub fn files(problem: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    problem.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

/// A copy of the [`files`] of `problem` that lies outside any package.
pub fn loose_copy(problem: &Path) -> Sandbox {
    let copy = Sandbox::new();
    for file in files(problem) {
        fs::copy(&file, copy.path("").join(file.file_name().unwrap())).unwrap();
    }
    copy
}
