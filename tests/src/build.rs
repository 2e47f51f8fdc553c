//! Builds the programs that tests and benchmarks run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

use cargo_metadata::Message;

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the package lies in the workspace")
}

/// The `sente` binary of the dev profile, built on first use.
pub fn sente() -> &'static Path {
    static BINARY: OnceLock<PathBuf> = OnceLock::new();
    BINARY.get_or_init(|| cargo_build(root(), "sente", &["--package", "sente"]))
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

/// A command for the compiler that `SENTE_TEST_RUSTC` names, or else for `rustc`.
pub fn rustc() -> Command {
    Command::new(env::var_os("SENTE_TEST_RUSTC").unwrap_or_else(|| "rustc".into()))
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
    fs::create_dir_all(project.join("src/bin")).expect("cannot create the peers' project");
    let file = format!("src/bin/{name}.rs");
    for (path, text) in [("Cargo.toml", PEER_MANIFEST), (&file, source)] {
        let path = project.join(path);
        // Cargo rebuilds whatever has a new time stamp.
        if !fs::read_to_string(&path).is_ok_and(|old| old == text) {
            fs::write(path, text).expect("cannot write to the peers' project");
        }
    }
    cargo_build(&project, name, &["--release", "--target-dir", "target"])
}

/// Builds a binary and returns the path that Cargo reports for it.
pub(crate) fn cargo_build(folder: &Path, binary: &str, flags: &[&str]) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--message-format=json-render-diagnostics", "--bin", binary]);
    let messages = stdout_of(cargo.args(flags).current_dir(folder));
    Message::parse_stream(messages.as_bytes())
        .find_map(|message| match message {
            Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
            _ => None,
        })
        .expect("Cargo reported no executable")
        .into()
}

pub(crate) fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} ended with {}:\n{messages}", output.status);
    String::from_utf8(output.stdout).expect("the output is not UTF-8")
}
