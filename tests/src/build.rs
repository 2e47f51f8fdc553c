//! Builds the programs that tests and benchmarks run.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

use cargo_metadata::{Artifact, Message};

/// The compiler that built the tests.
pub const RUSTC: &str = env!("SENTE_RUSTC");

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the package lies in the workspace")
}

/// The `sente` binary of the dev profile, built on first use.
///
/// Cargo chooses the dependencies' features by what it is asked to build. With `--workspace`, and
/// with `--examples` to bring in the dev-dependencies, it chooses as for `cargo test --workspace`,
/// and so builds nothing a second time.
pub fn sente() -> &'static Path {
    static BINARY: OnceLock<PathBuf> = OnceLock::new();
    BINARY.get_or_init(|| cargo_build(root(), "sente", &["--workspace", "--examples"]))
}

/// The binary that `SENTE_BINARY` names, or else that of the release profile, built on first use.
pub fn sente_release() -> &'static Path {
    static BINARY: OnceLock<PathBuf> = OnceLock::new();
    let build = || cargo_build(root(), "sente", &["--package", "sente", "--release"]);
    BINARY.get_or_init(|| env::var_os("SENTE_BINARY").map_or_else(build, PathBuf::from))
}

/// What the release build of `sente bundle` prints for `target`, run in the repository's root.
pub fn bundle(target: impl AsRef<Path>) -> String {
    stdout_of(Command::new(sente_release()).arg("bundle").arg(target.as_ref()).current_dir(root()))
}

/// A command for the compiler that `SENTE_TEST_RUSTC` names, or else for [`RUSTC`].
pub fn rustc() -> Command {
    Command::new(env::var_os("SENTE_TEST_RUSTC").unwrap_or_else(|| RUSTC.into()))
}

/// Compiles `source` with [`rustc`] and `flags` into the program `name` in `folder`.
///
/// # Errors
///
/// The compiler's messages, if it rejects the source.
pub fn compile(folder: &Path, name: &str, source: &str, flags: &[&str]) -> Result<PathBuf, String> {
    let file = folder.join(format!("{name}.rs"));
    let program = folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    fs::write(&file, source).expect("cannot write the source");
    let output = rustc().args(flags).arg(file).arg("-o").arg(&program).output();
    let output = output.expect("cannot run rustc");
    if output.status.success() {
        Ok(program)
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into_owned())
    }
}

/// The crates and the profile of AtCoder's judge, as far as the peers use them.
const PEER_MANIFEST: &str = r#"[package]
name = "peers"
edition = "2021"

[dependencies]
ac-library-rs = "=0.2.0"
proconio = { version = "=0.5.0", features = ["derive"] }

[profile.release]
lto = true

[workspace]
"#;

/// Builds `source`, which may use proconio and ac-library-rs, as the program `name` of a scratch
/// project under `target/`.
pub fn build_peer(name: &str, source: &str) -> PathBuf {
    let project = root().join("target/peers");
    write_if_changed(&project.join("Cargo.toml"), PEER_MANIFEST);
    write_if_changed(&project.join(format!("src/bin/{name}.rs")), source);
    cargo_build(&project, name, &["--release", "--target-dir", "target"])
}

/// Builds the program `name` of the package in `folder`. It builds a copy under `target/`, because
/// Cargo would write a lock file there.
pub fn build_baseline(folder: &Path, name: &str) -> PathBuf {
    let copy = root().join("target/baseline");
    for file in ["Cargo.toml", &format!("src/bin/{name}.rs")] {
        let text = fs::read_to_string(folder.join(file));
        let text = text.unwrap_or_else(|error| panic!("cannot read {file} in {folder:?}: {error}"));
        write_if_changed(&copy.join(file), &text);
    }
    cargo_build(&copy, name, &["--release", "--target-dir", "target"])
}

/// Cargo rebuilds whatever has a new time stamp.
fn write_if_changed(path: &Path, text: &str) {
    if !fs::read_to_string(path).is_ok_and(|old| old == text) {
        fs::create_dir_all(path.parent().unwrap_or(path)).expect("cannot create a scratch project");
        fs::write(path, text).expect("cannot write to a scratch project");
    }
}

/// Flags that give rustc every library of the workspace, and every one that those depend on.
pub fn library_flags() -> Vec<String> {
    let mut flags = BTreeSet::new();
    for artifact in artifacts(root(), &["--workspace", "--examples", "--lib"]) {
        let (name, file) = (artifact.target.name.replace('-', "_"), &artifact.filenames[0]);
        flags.extend(file.parent().map(|folder| format!("-Ldependency={folder}")));
        flags.extend(artifact.target.is_lib().then(|| format!("--extern={name}={file}")));
    }
    Vec::from_iter(flags)
}

/// Builds a binary and returns the path that Cargo reports for it.
pub(crate) fn cargo_build(folder: &Path, binary: &str, flags: &[&str]) -> PathBuf {
    let built = artifacts(folder, &[&["--bin", binary], flags].concat());
    built.into_iter().find_map(|it| it.executable).expect("Cargo reported no executable").into()
}

/// Runs `cargo build`, and returns all that it built or found up to date.
fn artifacts(folder: &Path, flags: &[&str]) -> Vec<Artifact> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--message-format=json-render-diagnostics"]);
    let messages = stdout_of(cargo.args(flags).current_dir(folder));
    let artifact = |message| match message {
        Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
        _ => None,
    };
    Message::parse_stream(messages.as_bytes()).filter_map(artifact).collect()
}

/// The standard output of a command that has to succeed.
#[track_caller]
pub fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{command:?} ended with {}:\n{stdout}{stderr}", output.status);
    String::from_utf8(output.stdout).expect("the output is not UTF-8")
}
