//! Building crates apart from any project, as the dependencies of an empty package in the cache.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use cargo_metadata::{BuildScript, DependencyKind, Metadata, Package, PackageId};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::reports::{Packages, Unit};
use super::{Reports, command, config, host, metadata_command, parse, run};
use crate::base::error::{Error, Result};
use crate::host::rustc::Externs;
use crate::host::{atomic, cache};

const EMPTY_PACKAGE: &str = r#"[package]
name = "sente-dependant"
version = "0.0.0"
edition = "2021"
[lib]
path = "lib.rs"
[workspace]
[profile.dev]
debug = false
incremental = false
"#;

/// An entry of `[dependencies]`.
#[derive(Clone, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Requirement {
    pub package: String,
    pub version: Option<String>,
    pub path: Option<PathBuf>,
    pub features: BTreeSet<String>,
    pub default_features: bool,
}

impl Requirement {
    /// That very package, with just `features`.
    pub fn exactly(package: &Package, features: &BTreeSet<String>) -> Self {
        let published = package.source.as_ref().is_some_and(|source| source.is_crates_io());
        Self {
            package: package.name.to_string(),
            version: published.then(|| format!("={}", package.version)),
            path: package.manifest_path.parent().filter(|_| !published).map(Into::into),
            features: features.clone(),
            default_features: false,
        }
    }
}

/// How far Cargo is to go.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Goal {
    /// Run the build scripts of a release build, and write the crates' metadata.
    Check,
    /// Libraries to link with, optimised.
    Release,
}

/// Crates to be built together.
pub(crate) struct Dependencies<'a> {
    /// Each crate, by the name that it is to have in code.
    pub requirements: BTreeMap<&'a str, &'a Requirement>,
    /// Where Cargo runs, so that a toolchain file and Cargo's configuration apply.
    pub folder: &'a Path,
    /// The root of a workspace whose Cargo.lock and `[patch]` apply, so that the versions are its
    /// own. With `None`, they are the newest.
    pub versions_of: Option<&'a Path>,
}

/// What Cargo made of some [`Dependencies`].
#[derive(Deserialize, Serialize)]
pub(crate) struct Built {
    /// Those on the required crates, and on all that they depend on.
    pub reports: Reports,
    /// The package that Cargo chose for each requirement.
    packages: Packages,
    /// The dependencies of each of those packages.
    below: BTreeMap<PackageId, Packages>,
}

impl Dependencies<'_> {
    /// Builds the crates. If none of their sources can change, the answer is kept, and Cargo does
    /// not run again for the same request, compiler and configuration.
    pub fn build(&self, goal: Goal) -> Result<Built> {
        let manifest = self.manifest()?;
        let lock = self.versions_of.and_then(|root| fs::read(root.join("Cargo.lock")).ok());
        let tools = (config::rustc_version(self.folder)?, config::flags_and_variables(self.folder));
        let package = cache::folder("crates", &cache::key((&manifest, &lock, goal, tools)))?;
        let record = package.join("built.json");
        let known = fs::read(&record).ok().and_then(|it| serde_json::from_slice::<Built>(&it).ok());
        if let Some(built) = known.filter(|built| built.reports.is_intact()) {
            return Ok(built);
        }

        // No file is replaced: that would make Cargo compile again, or disturb one that is running.
        let create = |name: &str, bytes: &[u8]| {
            let path = package.join(name);
            atomic::create(&path, bytes).map_err(|it| Error::io("write", &path, &it)).map(|_| path)
        };
        create("lib.rs", b"")?;
        lock.map(|lock| create("Cargo.lock", &lock)).transpose()?;
        let manifest = create("Cargo.toml", manifest.as_bytes())?;
        let metadata = self.resolve(&manifest)?;
        let roots = metadata.workspace_members.iter();
        let packages: Packages = roots.flat_map(|root| dependencies(&metadata, root)).collect();
        let below = packages.values().map(|id| (id.clone(), dependencies(&metadata, id))).collect();
        let built = Built { reports: self.compile(&manifest, goal)?, packages, below };
        // Only the empty package itself may be a folder that can be edited.
        if metadata.packages.iter().filter(|it| it.source.is_none()).count() == 1
            && let Ok(json) = serde_json::to_vec(&built)
        {
            atomic::write(&record, &json).map_err(|it| Error::io("write", &record, &it))?;
        }
        Ok(built)
    }

    fn manifest(&self) -> Result<String> {
        #[derive(Serialize)]
        struct Tables<'a> {
            dependencies: &'a BTreeMap<&'a str, &'a Requirement>,
            patch: Option<Table>,
        }
        let patch = self.versions_of.and_then(patches);
        let tables = toml::to_string(&Tables { dependencies: &self.requirements, patch })
            .map_err(|error| Error::new(format!("cannot describe the crates to build: {error}")))?;
        Ok(format!("{EMPTY_PACKAGE}{tables}"))
    }

    fn resolve(&self, manifest: &Path) -> Result<Metadata> {
        let mut command = metadata_command(self.folder);
        parse(&run(command.args(["--filter-platform", host(), "--manifest-path"]).arg(manifest))?)
    }

    fn compile(&self, manifest: &Path, goal: Goal) -> Result<Reports> {
        let subcommand = match goal {
            Goal::Check => "check",
            Goal::Release => "build",
        };
        let mut command = command(self.folder, subcommand);
        command.args(["--release", "--manifest-path"]).arg(manifest);
        // Cargo does not run a script again for another `[env]`, or for another project's files.
        let has_a_folder = self.requirements.values().any(|it| it.path.is_some());
        let setting =
            (config::flags_and_variables(self.folder), self.versions_of.filter(|_| has_a_folder));
        command.arg("--target-dir").arg(cache::folder("targets", &cache::key(setting))?);
        let (reports, failure) = Reports::of(&mut command)?;
        failure.map_or(Ok(reports), Err)
    }
}

impl Built {
    /// The compiled library of each requirement.
    pub fn externs(&self) -> Externs {
        self.reports.externs(&self.packages)
    }

    /// The requirement called `name`.
    pub fn unit(&self, name: &str) -> Result<Unit> {
        let missing = || Error::new(format!("Cargo chose no package for `{name}`"));
        let id = self.packages.get(name).ok_or_else(missing)?;
        self.reports.unit(id, self.below.get(id).ok_or_else(missing)?)
    }

    /// What the build script of the requirement called `name` said.
    pub fn script(&self, name: &str) -> Option<&BuildScript> {
        self.reports.script(self.packages.get(name)?)
    }
}

/// What the library of `package` depends on.
pub(crate) fn dependencies(metadata: &Metadata, package: &PackageId) -> Packages {
    let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
    let edges = nodes.filter(|node| node.id == *package).flat_map(|node| &node.deps);
    let normal =
        edges.filter(|edge| edge.dep_kinds.iter().any(|it| it.kind == DependencyKind::Normal));
    normal.map(|edge| (edge.name.clone(), edge.pkg.clone())).collect()
}

/// The `[patch]` table of the workspace at `root`, with paths that hold in any folder.
fn patches(root: &Path) -> Option<Table> {
    let mut manifest: Table = fs::read_to_string(root.join("Cargo.toml")).ok()?.parse().ok()?;
    let Value::Table(mut registries) = manifest.remove("patch")? else { return None };
    let tables = registries.iter_mut().filter_map(|(_, registry)| registry.as_table_mut());
    for (_, patch) in tables.flatten() {
        if let Some(Value::String(path)) = patch.get_mut("path") {
            *path = root.join(&*path).to_string_lossy().into_owned();
        }
    }
    Some(registries)
}
