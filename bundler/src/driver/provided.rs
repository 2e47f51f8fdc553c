//! Building the crates that are left to the judge, so that a bundle can be compiled here.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use cargo_metadata::Message;

use crate::base::error::{Error, Result};
use crate::host::rustc::{Compiler, Externs};
use crate::host::{atomic, cache, cargo};
use crate::stages::project::{CrateId, Project, Requirement, Role};

/// Builds `crates` at the judge's versions or, failing that, at the project's.
pub(crate) fn build(
    project: &Project,
    compiler: &Compiler,
    crates: &BTreeSet<CrateId>,
) -> Result<Externs> {
    if crates.is_empty() {
        return Ok(Externs::default());
    }
    let build_choice = |pick: fn(&[Requirement]) -> Option<&Requirement>| {
        let each = crates.iter().map(|&id| &project[id]).filter_map(|krate| match &krate.role {
            Role::Provided(provided) => Some((krate.name.as_str(), pick(&provided.choices)?)),
            _ => None,
        });
        build_with_cargo(project, compiler, &each.collect())
    };
    build_choice(<[_]>::first).or_else(|_| build_choice(<[_]>::last))
}

/// Builds, in the cache, an empty package that depends on `requirements`.
fn build_with_cargo(
    project: &Project,
    compiler: &Compiler,
    requirements: &BTreeMap<&str, &Requirement>,
) -> Result<Externs> {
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
    let mut command = cargo::command(&project.folder, "build");
    command.args(["--release", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    command.arg("--target-dir").arg(cache::folder("crates", "target")?);
    let messages = cargo::messages(&mut command).map_err(|error| {
        error.note("this was while building the crates that are left to the judge")
    })?;
    let mut externs = BTreeMap::new();
    for message in messages {
        let Message::CompilerArtifact(artifact) = message else { continue };
        let name = artifact.target.name.replace('-', "_");
        let Some(requirement) = requirements.get(name.as_str()) else { continue };
        // Cargo may also have built this crate at another version, or unoptimised for a build
        // script. Those copies are not the one to use.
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
