//! What Cargo reports while it compiles.

use std::path::Path;
use std::process::Command;

use cargo_metadata::{Artifact, BuildScript, Message, PackageId};
use serde::{Deserialize, Serialize};

use super::{cannot_run, command, config, failure};
use crate::base::error::{Error, Result};
use crate::host::process;

/// The crates that one run of Cargo compiled, and the build scripts that it ran. Both include those
/// that were up to date.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Reports {
    pub artifacts: Vec<Artifact>,
    pub scripts: Vec<BuildScript>,
}

impl Reports {
    /// Runs a command that compiles. If it fails, the reports up to then come with the error.
    pub(super) fn of(command: &mut Command) -> Result<(Self, Option<Error>)> {
        command.arg("--message-format=json-render-diagnostics");
        let output = process::output(command).map_err(|it| cannot_run(&it))?;
        let mut reports = Self::default();
        for message in Message::parse_stream(output.stdout.as_slice()).flatten() {
            match message {
                Message::CompilerArtifact(artifact) => reports.artifacts.push(artifact),
                Message::BuildScriptExecuted(script) => reports.scripts.push(script),
                _ => {}
            }
        }
        Ok((reports, failure(&output)))
    }

    /// Checks the package in `folder` with `arguments`, and returns what the build script of
    /// `package` said. The check may fail after that, as when the solution does not compile yet.
    pub fn script_in_project(
        folder: &Path,
        arguments: &[String],
        package: &PackageId,
    ) -> Result<Option<BuildScript>> {
        // A package that a build script or a procedural macro uses too is built twice, with other
        // features. Only `--target` tells the two apart, by putting them in different folders.
        let triple = config::rustc_host(folder)?;
        let mut check = command(folder, "check");
        let (reports, failure) =
            Self::of(check.args(["--release", "--target", &triple]).args(arguments))?;
        let is_for_target = |script: &BuildScript| {
            script.out_dir.ancestors().any(|it| it.ends_with(format!("{triple}/release")))
        };
        let runs = reports.scripts.into_iter().filter(|it| it.package_id == *package);
        match (runs.max_by_key(is_for_target), failure) {
            (Some(script), _) if is_for_target(&script) => Ok(Some(script)),
            (_, Some(error)) => Err(error),
            (script, None) => Ok(script),
        }
    }

    /// Whether all the files that it names are still there.
    pub(super) fn is_intact(&self) -> bool {
        self.artifacts.iter().flat_map(|it| &it.filenames).all(|file| file.exists())
            && self.scripts.iter().all(|it| it.out_dir.is_dir())
    }
}
