//! An installed sente needs nothing of what it was built from.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use sente_tests::{root, stdout_of};
use tempfile::TempDir;

use crate::project::run_alone;
use crate::sandbox::Sandbox;
use crate::walkthrough;

/// The tool does little here, so optimising it would cost more time than it saves.
const QUICK_BUILD: &str = "profile.dev.package.sente.opt-level=0";

fn run(folder: &Path, program: &str, arguments: &str) -> String {
    stdout_of(Command::new(program).args(arguments.split(' ')).current_dir(folder))
}

/// A repository with the files of the working tree.
fn clone() -> TempDir {
    let clone = tempfile::Builder::new().prefix("sente-clone-").tempdir().unwrap();
    for name in run(root(), "git", "ls-files -z --cached --others --exclude-standard").split('\0') {
        let (from, to) = (root().join(name), clone.path().join(name));
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        match fs::read_link(&from) {
            Ok(target) => std::os::unix::fs::symlink(target, to).unwrap(),
            Err(_) if from.is_file() => _ = fs::copy(from, to).unwrap(),
            Err(_) => {}
        }
    }
    let commit = "-c user.name=t -c user.email=t -c commit.gpgsign=false commit --no-verify -m t";
    for arguments in ["init", "add .", commit] {
        run(clone.path(), "git", arguments);
    }
    clone
}

/// The `[profile]` tables of the workspace's manifest.
fn workspace_profiles() -> String {
    let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
    let mut tables: toml::Table = manifest.parse().unwrap();
    tables.retain(|name, _| name == "profile");
    tables.to_string()
}

fn install(source: &[&str]) -> Sandbox {
    let mut sandbox = Sandbox::new();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["install", "--debug", "--locked", "--root=.", "--target-dir=built"]).args(source);
    // With the workspace's profiles and build folder, the dependencies are not built again.
    sandbox.write("profiles.toml", workspace_profiles());
    cargo.arg("--config").arg(sandbox.path("profiles.toml"));
    cargo.args(["--config", QUICK_BUILD]);
    cargo.env("CARGO_BUILD_BUILD_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    stdout_of(cargo.current_dir(sandbox.path("")));
    sandbox.sente = sandbox.path("bin/sente");
    sandbox
}

fn works(installed: &Sandbox) {
    walkthrough::follow(installed);
    installed.write("a.rs", r#"use grundy::mex; fn main() { print!("{}", mex([0, 1, 3])); }"#);
    assert_eq!(run_alone(&installed.run("bundle a.rs", 0).stdout, &["--edition=2021"]), "2");
}

#[test]
#[ignore = "builds the tool again"]
fn from_a_repository() {
    let clone = clone();
    let installed = install(&["--git", &format!("file://{}", clone.path().display()), "sente"]);
    // Delete the two copies of the repository that Cargo keeps, which are named after the clone.
    let name = clone.path().file_name().unwrap().to_str().unwrap();
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let git = home.unwrap_or_else(|| env::home_dir().unwrap().join(".cargo")).join("git");
    let copies = ["db", "checkouts"].into_iter().flat_map(|it| git.join(it).read_dir().unwrap());
    let copies = copies.flatten().filter(|it| it.file_name().to_string_lossy().starts_with(name));
    assert_eq!(copies.map(|copy| fs::remove_dir_all(copy.path()).unwrap()).count(), 2);
    drop(clone);
    works(&installed);
}

/// Git for Windows writes each link as a plain file, unless it is told otherwise.
#[test]
#[ignore = "builds the tool again"]
fn from_a_clone_without_symbolic_links() {
    let clone = clone();
    run(clone.path(), "git", "clone --config core.symlinks=false . plain");
    let package = clone.path().join("plain/bundler");
    assert!(package.join("packaged/crates/nim/src").is_file());
    let installed = install(&["--path", package.to_str().unwrap()]);
    drop(clone);
    works(&installed);
}

#[test]
#[ignore = "builds the tool again"]
fn from_the_archive() {
    let (clone, unpacked) = (clone(), tempfile::tempdir().unwrap());
    run(clone.path(), env!("CARGO"), "package --package=sente --no-verify --target-dir=target");
    let name = concat!("sente-", env!("CARGO_PKG_VERSION"));
    let archive = clone.path().join(format!("target/package/{name}.crate"));
    stdout_of(Command::new("tar").arg("xzf").arg(archive).current_dir(&unpacked));
    drop(clone);
    let installed = install(&["--path", unpacked.path().join(name).to_str().unwrap()]);
    drop(unpacked);
    works(&installed);
}
