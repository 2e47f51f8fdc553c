//! What was written against the last release, or stored by it, still works.
//!
//! The release is read from Git's history, so these tests are skipped in a shallow clone.

mod programs;
mod workspace;

use std::path::Path;
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Completion, Trial};
use sente_tests::{root, stdout_of};
use tempfile::TempDir;

const RELEASE: &str = "2870e8a";

fn main() -> ExitCode {
    let trials = vec![
        trial("released_solutions_compile", programs::solutions_compile),
        trial("released_examples_compile", programs::examples_compile),
        trial("the_released_command_line_compiles", programs::command_line_compiles),
        trial("a_released_workspace_opens", workspace::opens),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// A test that calls `check` with a folder that holds the files of the release.
fn trial(name: &str, check: fn(&Path)) -> Trial {
    Trial::ignorable_test(name, move || {
        let found = git().args(["cat-file", "-e", RELEASE]).output();
        if !found.is_ok_and(|output| output.status.success()) {
            return Ok(Completion::ignored_with(format!("there is no commit {RELEASE} here")));
        }
        check(export_release().path());
        Ok(Completion::Completed)
    })
}

fn export_release() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let archive = folder.path().join("release.tar");
    stdout_of(git().args(["archive", RELEASE, "--output"]).arg(&archive));
    // Only the symbolic links are left out, which Windows may not allow.
    let mut tar = Command::new("tar");
    stdout_of(tar.args(["--exclude=carried", "-xf", "release.tar"]).current_dir(&folder));
    folder
}

fn git() -> Command {
    let mut git = Command::new("git");
    git.current_dir(root());
    git
}
