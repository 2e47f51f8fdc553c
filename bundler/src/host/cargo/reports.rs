//! What Cargo reports while it compiles.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use cargo_metadata::camino::Utf8Path;
use cargo_metadata::{Artifact, BuildScript, Message, PackageId};
use serde::{Deserialize, Serialize};

use super::{cannot_run, command, config, failure};
use crate::base::error::{Error, Result};
use crate::host::process;
use crate::host::rustc::Externs;

/// Packages by their names in code.
pub(crate) type Packages = BTreeMap<String, PackageId>;

/// A compiled crate, with what Cargo gave rustc for it.
pub(crate) struct Unit {
    pub artifact: Artifact,
    pub externs: Externs,
    pub script: Option<BuildScript>,
}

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
        let (mut reports, mut failure, for_target) = Self::of_project(folder, arguments, false)?;
        let runs = reports.scripts.iter().filter(|it| it.package_id == *package);
        if runs.filter(|it| !is_within(&it.out_dir, &for_target)).count() > 1 {
            (reports, failure, _) = Self::of_project(folder, arguments, true)?;
        }
        let is_for_target = |script: &BuildScript| is_within(&script.out_dir, &for_target);
        let runs = reports.scripts.into_iter().filter(|it| it.package_id == *package);
        match (runs.max_by_key(is_for_target), failure) {
            (Some(script), _) if is_for_target(&script) => Ok(Some(script)),
            (_, Some(error)) => Err(error),
            (script, None) => Ok(script),
        }
    }

    /// The same for the procedural macro crate `package`, which has these `dependencies`.
    pub fn macros_in_project(
        folder: &Path,
        arguments: &[String],
        package: &PackageId,
        dependencies: &Packages,
    ) -> Result<Unit> {
        let (mut reports, failure, for_target) = Self::of_project(folder, arguments, false)?;
        // For the program's own crates, a check writes nothing but metadata.
        reports
            .artifacts
            .retain(|it| it.filenames.iter().any(|it| it.extension() != Some("rmeta")));
        reports.scripts.retain(|it| !is_within(&it.out_dir, &for_target));
        reports.unit(package, dependencies).map_err(|error| failure.unwrap_or(error))
    }

    /// A package that a build script or a procedural macro uses too is built twice, with other
    /// features. Only `--target` tells the two apart: the program's copy is in the returned folder.
    /// But with that flag Cargo keeps `rustflags` from scripts and macros, so if there are any, it
    /// is passed only where the two `must_differ`.
    fn of_project(
        folder: &Path,
        arguments: &[String],
        must_differ: bool,
    ) -> Result<(Self, Option<Error>, String)> {
        let triple = config::rustc_host(folder)?;
        let mut check = command(folder, "check");
        if must_differ || config::flags_and_variables(folder).0.is_empty() {
            check.args(["--target", &triple]);
        }
        let (reports, failure) = Self::of(check.arg("--release").args(arguments))?;
        Ok((reports, failure, format!("{triple}/release")))
    }

    /// The library of `package`, which has these `dependencies`.
    pub(super) fn unit(&self, package: &PackageId, dependencies: &Packages) -> Result<Unit> {
        let missing = || Error::new("Cargo did not report the crate that it was asked to build");
        let artifact = self.library(package).ok_or_else(missing)?.clone();
        Ok(Unit {
            artifact,
            externs: self.externs(dependencies),
            script: self.script(package).cloned(),
        })
    }

    pub(super) fn script(&self, package: &PackageId) -> Option<&BuildScript> {
        self.scripts.iter().find(|script| script.package_id == *package)
    }

    pub(super) fn externs(&self, packages: &Packages) -> Externs {
        let file = |id| Some(self.library(id)?.filenames.first()?.into());
        Externs(packages.iter().filter_map(|(name, id)| Some((name.clone(), file(id)?))).collect())
    }

    fn library(&self, package: &PackageId) -> Option<&Artifact> {
        let libraries = self.artifacts.iter();
        let libraries =
            libraries.filter(|it| it.package_id == *package && !it.target.is_custom_build());
        // There is a second, unoptimised copy if a build script or a procedural macro uses it too.
        libraries.max_by_key(|it| it.profile.opt_level != "0")
    }

    /// Whether all the files that it names are still there.
    pub(super) fn is_intact(&self) -> bool {
        self.artifacts.iter().flat_map(|it| &it.filenames).all(|file| file.exists())
            && self.scripts.iter().all(|it| it.out_dir.is_dir())
    }
}

fn is_within(path: &Utf8Path, folder: &str) -> bool {
    path.ancestors().any(|it| it.ends_with(folder))
}
