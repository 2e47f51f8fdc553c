//! An installed sente needs nothing of what it was built from.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use sente_tests::root;
use tempfile::TempDir;

use crate::project::{run_alone, stdout_of};
use crate::sandbox::Sandbox;
use crate::walkthrough;

/// The workspace's own profile for the dependencies, so that they are not built again.
const PROFILE: [&str; 7] = [
    "profile.dev.opt-level=1",
    "profile.dev.package.'*'.opt-level=0",
    "profile.dev.package.proc-macro2.opt-level=1",
    "profile.dev.package.syn.opt-level=1",
    "profile.dev.package.sente.opt-level=0",
    "profile.dev.package.sente.debug=false",
    "profile.dev.package.sente.incremental=false",
];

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

fn install(source: &[&str]) -> Sandbox {
    let mut sandbox = Sandbox::new();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["install", "--debug", "--locked", "--root=.", "--target-dir=built"]).args(source);
    cargo.args(PROFILE.map(|setting| format!("--config={setting}")));
    let debug = "CARGO_PROFILE_DEV_DEBUG";
    cargo.env(debug, env::var_os(debug).unwrap_or("line-tables-only".into()));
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
    // Cargo has made copies of its own, under the same name.
    let name = clone.path().file_name().unwrap().to_str().unwrap();
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let git = home.unwrap_or_else(|| env::home_dir().unwrap().join(".cargo")).join("git");
    let copies = ["db", "checkouts"].into_iter().flat_map(|it| git.join(it).read_dir().unwrap());
    let copies = copies.flatten().filter(|it| it.file_name().to_string_lossy().starts_with(name));
    assert_eq!(copies.map(|copy| fs::remove_dir_all(copy.path()).unwrap()).count(), 2);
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
