//! Turning Cargo's package graph into a [`Project`].

use std::collections::{BTreeMap, HashMap};

use cargo_metadata::{DependencyKind, Metadata, Node, Package, PackageId};

use super::features::Features;
use super::{Crate, CrateId, Destination, Project, Role, SOLUTION, Script, Target, provided};
use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::host::cargo;

/// Adds every crate that `target`, which lies in `package`, can name.
pub(super) fn add_dependencies(
    project: &mut Project,
    target: &Target,
    package: &Package,
    destination: Destination<'_>,
) -> Result<()> {
    let mut selection = vec!["--package".to_owned(), package.id.repr.clone()];
    let required = target.required_features().join(",");
    if !required.is_empty() {
        selection.push(format!("--features={required}"));
    }
    let mut arguments = vec!["--filter-platform", cargo::host()];
    arguments.extend(selection[2..].iter().map(String::as_str));
    let metadata = cargo::metadata(&project.folder, &arguments)?;
    let features = match Features::if_there_are_none(&metadata) {
        Some(none) => none,
        None => Features::of(&project.folder, &selection, target.sees_dev())?,
    };
    let mut graph = Graph::new(project, &metadata, features, selection, destination);
    let mut solution = graph.describe(package, &target.name, &target.path, graph.edition())?;
    solution.env.insert("CARGO_BIN_NAME".into(), target.name.clone());
    solution.dependencies = graph.dependencies(package, target.sees_dev())?;
    if let Some((id, name)) = graph.library(package)?.zip(library_of(package)) {
        solution.dependencies.insert(name.name.replace('-', "_"), id);
    }
    project.crates[SOLUTION.0] = solution;
    Ok(())
}

struct Graph<'a> {
    project: &'a mut Project,
    packages: HashMap<&'a PackageId, &'a Package>,
    nodes: HashMap<&'a PackageId, &'a Node>,
    features: Features,
    selection: Vec<String>,
    destination: Destination<'a>,
    added: HashMap<PackageId, CrateId>,
}

impl<'a> Graph<'a> {
    fn new(
        project: &'a mut Project,
        metadata: &'a Metadata,
        features: Features,
        selection: Vec<String>,
        destination: Destination<'a>,
    ) -> Self {
        let packages = metadata.packages.iter().map(|package| (&package.id, package)).collect();
        let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let nodes = nodes.map(|node| (&node.id, node)).collect();
        Self { project, packages, nodes, features, selection, destination, added: HashMap::new() }
    }

    fn edition(&self) -> Edition {
        self.project[SOLUTION].edition
    }

    fn dependencies(&mut self, of: &Package, with_dev: bool) -> Result<BTreeMap<String, CrateId>> {
        let counts = |kind| {
            kind == DependencyKind::Normal || with_dev && kind == DependencyKind::Development
        };
        let mut dependencies = BTreeMap::new();
        for edge in self.nodes.get(&of.id).copied().into_iter().flat_map(|node| &node.deps) {
            if edge.dep_kinds.iter().any(|info| counts(info.kind))
                && let Some(id) = self.library(self.packages[&edge.pkg])?
            {
                dependencies.insert(edge.name.clone(), id);
            }
        }
        Ok(dependencies)
    }

    /// Adds the library of `package`, if it has one that is built.
    fn library(&mut self, package: &Package) -> Result<Option<CrateId>> {
        let Some(library) = library_of(package) else { return Ok(None) };
        if let Some(&id) = self.added.get(&package.id) {
            return Ok(Some(id));
        }
        if self.features.get(package).is_none() && !library.is_proc_macro() {
            return Ok(None);
        }
        let edition = library.edition.as_str().parse()?;
        let mut krate =
            self.describe(package, &library.name, library.src_path.as_ref(), edition)?;
        let dependants = self.packages.values().copied().filter(|other| {
            let node = self.nodes.get(&other.id);
            node.is_some_and(|node| node.dependencies.contains(&package.id))
                && self.is_bundled(other)
        });
        krate.role = match provided::choose(package, &krate.features, dependants, self.destination)
        {
            Some(provided) => Role::Provided(provided),
            None if library.is_proc_macro() => Role::ProcMacro,
            None => Role::Embedded,
        };
        let embedded = krate.is_embedded();
        let id = self.project.add(krate);
        self.added.insert(package.id.clone(), id);
        if embedded {
            self.project.crates[id.0].dependencies = self.dependencies(package, false)?;
        }
        Ok(Some(id))
    }

    /// Whether the code of `package` goes into the bundle, so that its version requirements count.
    fn is_bundled(&self, package: &Package) -> bool {
        let added = self.added.get(&package.id);
        self.features.get(package).is_some()
            && added.map_or(package.source.is_none(), |&id| self.project[id].is_embedded())
    }

    fn describe(
        &self,
        package: &Package,
        name: &str,
        root: &std::path::Path,
        edition: Edition,
    ) -> Result<Crate> {
        let has_script = package.targets.iter().any(|target| target.is_custom_build());
        let script = has_script.then(|| {
            Script::new(package.id.clone(), self.project.folder.clone(), self.selection.clone())
        });
        let name = name.replace('-', "_");
        Ok(Crate {
            is_published: provided::is_published(package),
            also_editions: also_editions(package)?,
            rust_version: package.rust_version.clone(),
            features: self.features.get(package).cloned().unwrap_or_default(),
            env: variables(package, &name),
            script,
            name,
            ..Crate::new(&package.name, root.to_owned(), edition)
        })
    }
}

fn library_of(package: &Package) -> Option<&cargo_metadata::Target> {
    let is_library = |it: &&cargo_metadata::Target| {
        it.is_lib() || it.is_rlib() || it.is_dylib() || it.is_proc_macro()
    };
    package.targets.iter().find(is_library)
}

/// `editions` under `[package.metadata.sente]`.
fn also_editions(package: &Package) -> Result<Vec<Edition>> {
    let Some(list) = package.metadata.pointer("/sente/editions") else { return Ok(Vec::new()) };
    serde_json::from_value(list.clone()).map_err(|error| {
        Error::new(format!("{}: `package.metadata.sente.editions`: {error}", package.manifest_path))
    })
}

/// The variables that Cargo sets for every crate of `package`.
fn variables(package: &Package, crate_name: &str) -> BTreeMap<String, String> {
    fn text(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let version = &package.version;
    let fields = [
        ("PKG_NAME", package.name.to_string()),
        ("PKG_VERSION", version.to_string()),
        ("PKG_VERSION_MAJOR", version.major.to_string()),
        ("PKG_VERSION_MINOR", version.minor.to_string()),
        ("PKG_VERSION_PATCH", version.patch.to_string()),
        ("PKG_VERSION_PRE", version.pre.to_string()),
        ("PKG_AUTHORS", package.authors.join(":")),
        ("PKG_DESCRIPTION", text(package.description.as_ref())),
        ("PKG_HOMEPAGE", text(package.homepage.as_ref())),
        ("PKG_REPOSITORY", text(package.repository.as_ref())),
        ("PKG_LICENSE", text(package.license.as_ref())),
        ("PKG_LICENSE_FILE", text(package.license_file.as_ref())),
        ("PKG_README", text(package.readme.as_ref())),
        ("CRATE_NAME", crate_name.to_owned()),
        ("MANIFEST_DIR", text(package.manifest_path.parent())),
        ("MANIFEST_PATH", package.manifest_path.to_string()),
    ];
    fields.into_iter().map(|(name, value)| (format!("CARGO_{name}"), value)).collect()
}
