//! Asking Cargo.

mod answers;
mod config;
mod dependencies;
mod reports;

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub(crate) use answers::Answers;
use cargo_metadata::{Metadata, Package, PackageId};
pub(crate) use config::{configured, doubtful_flags, including_file, relative_variables};
pub(crate) use dependencies::{Built, Dependencies, Goal, Requirement, dependencies};
pub(crate) use reports::{Packages, Reports, Unit};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::base::error::{Error, Result};
use crate::host::process;

/// The Cargo to run, which is also what a procedural macro finds in `CARGO`.
pub(crate) fn program() -> OsString {
    std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}

/// A Cargo subcommand, to be run in `folder`.
pub(crate) fn command(folder: &Path, subcommand: &str) -> Command {
    let mut command = Command::new(program());
    command.current_dir(folder).args([subcommand, "--quiet", "--color=never"]);
    command
}

/// Runs a `command` that compiles nothing, and returns its standard output. It may download, for
/// which Git may ask for a password.
pub(crate) fn run(command: &mut Command) -> Result<String> {
    let output = process::output_in_foreground(command).map_err(|it| cannot_run(&it))?;
    failure(&output).map_or_else(|| Ok(String::from_utf8_lossy(&output.stdout).into_owned()), Err)
}

fn cannot_run(error: &io::Error) -> Error {
    Error::new(format!("cannot run `cargo`: {error}")).help("install Rust, or set `CARGO`")
}

/// Cargo's own message, if it failed.
fn failure(output: &Output) -> Option<Error> {
    let message = String::from_utf8_lossy(&output.stderr);
    let message = message.trim();
    (!output.status.success())
        .then(|| Error::new(message.strip_prefix("error: ").unwrap_or(message)))
}

pub(crate) fn metadata(folder: &Path, arguments: &[&str]) -> Result<Metadata> {
    parse(&run(metadata_command(folder).args(arguments))?)
}

/// The packages that are built on this machine, and the edges between them.
pub(crate) struct Resolved {
    pub metadata: Metadata,
    /// Each `rust-version` as it is written. [`Package::rust_version`] pads `1.70` to `1.70.0`.
    pub rust_versions: HashMap<PackageId, String>,
}

impl Resolved {
    pub fn of(answers: &Answers, folder: &Path, arguments: &[String]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Written {
            packages: Vec<WrittenPackage>,
        }
        #[derive(Deserialize)]
        struct WrittenPackage {
            id: PackageId,
            manifest_path: PathBuf,
            rust_version: Option<String>,
        }
        // The sources of published crates may have been deleted since.
        let is_intact = |json: &str| {
            parse::<Written>(json)
                .is_ok_and(|it| it.packages.iter().all(|it| it.manifest_path.is_file()))
        };
        let mut command = metadata_command(folder);
        let json =
            answers.ask(command.args(["--filter-platform", host()]).args(arguments), is_intact)?;
        let written = parse::<Written>(&json)?.packages.into_iter();
        let rust_versions = written.filter_map(|it| Some((it.id, it.rust_version?))).collect();
        Ok(Self { metadata: parse(&json)?, rust_versions })
    }
}

fn metadata_command(folder: &Path) -> Command {
    let mut command = command(folder, "metadata");
    command.arg("--format-version=1");
    command
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json)
        .map_err(|error| Error::new(format!("cannot understand `cargo metadata`: {error}")))
}

/// What `--package` takes to mean `member` of the workspace, and no other package of that name.
pub(crate) fn specification(member: &Package) -> String {
    // Since Cargo 1.77 an id is a specification. Before, it was `name 1.2.3 (path+file:///folder)`.
    let old_url = member.id.repr.split_once(" (path+").and_then(|(_, url)| url.strip_suffix(')'));
    match old_url {
        Some(url) => format!("{url}#{}:{}", member.name, member.version),
        None => member.id.repr.clone(),
    }
}

/// The triple of this machine, as far as Cargo's choice of dependencies goes.
pub(crate) fn host() -> &'static str {
    env!("SENTE_TARGET")
}
