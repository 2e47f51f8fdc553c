//! Building the crates that are left to the judge, so that a bundle can be compiled here.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use cargo_metadata::Message;

use super::Compiler;
use crate::error::{Error, Result};
use crate::project::{self, CrateId, Requirement, Role};
use crate::{atomic, cache};

/// Compiled crates, by the name under which rustc is given them.
#[derive(Clone, Default, Hash)]
pub(crate) struct Externs(pub BTreeMap<String, PathBuf>);

impl Externs {
    /// Builds `crates` at the judge's versions or, failing that, at the project's.
    pub fn build(compiler: &Compiler<'_>, crates: &BTreeSet<CrateId>) -> Result<Self> {
        if crates.is_empty() {
            return Ok(Self::default());
        }
        let choose = |pick: fn(&[Requirement]) -> Option<&Requirement>| {
            let each = crates.iter().map(|&id| &compiler.project[id]).filter_map(|krate| {
                match &krate.role {
                    Role::Provided(provided) => {
                        Some((krate.name.as_str(), pick(&provided.choices)?))
                    }
                    _ => None,
                }
            });
            build(compiler, &each.collect())
        };
        choose(<[_]>::first).or_else(|_| choose(<[_]>::last))
    }

    pub(super) fn arguments(&self) -> Vec<OsString> {
        let joined =
            |prefix: String, path: &Path| [prefix.as_ref(), path.as_os_str()].into_iter().collect();
        let folders: BTreeSet<_> = self.0.values().filter_map(|path| path.parent()).collect();
        let folders = folders.into_iter().map(|folder| joined("-Ldependency=".into(), folder));
        folders
            .chain(self.0.iter().map(|(name, path)| joined(format!("--extern={name}="), path)))
            .collect()
    }
}

fn build(compiler: &Compiler<'_>, requirements: &BTreeMap<&str, &Requirement>) -> Result<Externs> {
    let dependencies = toml::to_string(&BTreeMap::from([("dependencies", requirements)]))
        .map_err(|error| Error::new(format!("cannot describe the judge's crates: {error}")))?;
    let manifest = format!(
        "[package]\nname = \"judge\"\nedition = \"2021\"\n[lib]\npath = \"lib.rs\"\n[workspace]\n{dependencies}"
    );
    let folder = cache::folder("crates", &cache::key((&manifest, compiler.version()?)))?;
    let record = folder.join("externs.json");
    let known: Option<BTreeMap<String, PathBuf>> =
        std::fs::read(&record).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let can_change = requirements.values().any(|it| it.path.is_some());
    if let Some(known) = known.filter(|it| !can_change && it.values().all(|path| path.is_file())) {
        return Ok(Externs(known));
    }
    let write = |path: &Path, text: &str| {
        atomic::write(path, text.as_bytes()).map_err(|it| Error::io("write", path, &it))
    };
    write(&folder.join("Cargo.toml"), &manifest)?;
    write(&folder.join("lib.rs"), "")?;
    let mut command = project::cargo_command(&compiler.project.folder, "build");
    command.args(["--release", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    command.arg("--target-dir").arg(cache::folder("crates", "target")?);
    let messages = project::cargo_messages(&mut command).map_err(|error| {
        error.note("this was while building the crates that are left to the judge")
    })?;
    let mut externs = BTreeMap::new();
    for message in messages {
        let Message::CompilerArtifact(artifact) = message else { continue };
        let name = artifact.target.name.replace('-', "_");
        let Some(requirement) = requirements.get(name.as_str()) else { continue };
        // The same crate may be built at another version, or for a build script.
        let exact = requirement.version.as_deref().and_then(|it| it.strip_prefix('='));
        let is_asked_for = exact.is_none_or(|it| artifact.package_id.repr.ends_with(it))
            && (artifact.target.is_proc_macro() || artifact.profile.opt_level != "0");
        if let Some(file) = artifact.filenames.first().filter(|_| is_asked_for) {
            externs.insert(name, PathBuf::from(file));
        }
    }
    if let Ok(text) = serde_json::to_string(&externs) {
        write(&record, &text)?;
    }
    Ok(Externs(externs))
}
