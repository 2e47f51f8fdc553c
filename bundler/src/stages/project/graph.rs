//! Turning Cargo's package graph into a [`Project`].

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use cargo_metadata::{DependencyKind, Node, Package, PackageId};

use super::features::Features;
use super::package::{also_editions, is_published, library_of, variables};
use super::script::Build;
use super::{Crate, CrateId, Destination, Project, Role, SOLUTION, Script, Target, provided};
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::host::cargo::{self, Requirement, Resolved};

/// Adds every crate that `target`, which lies in `package`, can name.
pub(super) fn add_dependencies(
    project: &mut Project,
    target: &Target,
    package: &Package,
    destination: Destination<'_>,
) -> Result<()> {
    let mut selection = vec!["--package".to_owned(), cargo::specification(package)];
    let required = target.required_features().join(",");
    if !required.is_empty() {
        selection.push(format!("--features={required}"));
    }
    let resolved = Resolved::of(&project.folder, &selection[2..])?;
    let features = match Features::if_there_are_none(&resolved.metadata) {
        Some(none) => none,
        None => Features::of(&project.folder, &selection, target.sees_dev())?,
    };
    let build = Build {
        folder: project.folder.clone(),
        root: project.root.clone(),
        arguments: selection.into_iter().chain(target.cargo_flag()).collect(),
    };
    let mut graph = Graph::new(project, &resolved, package, features, build, destination);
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
    resolved: &'a Resolved,
    /// The package that the solution lies in.
    own: &'a Package,
    build: Arc<Build>,
    destination: Destination<'a>,
    added: HashMap<PackageId, CrateId>,
}

impl<'a> Graph<'a> {
    fn new(
        project: &'a mut Project,
        resolved: &'a Resolved,
        own: &'a Package,
        features: Features,
        build: Build,
        destination: Destination<'a>,
    ) -> Self {
        let metadata = &resolved.metadata;
        let packages = metadata.packages.iter().map(|package| (&package.id, package)).collect();
        let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let nodes = nodes.map(|node| (&node.id, node)).collect();
        let (build, added) = (Arc::new(build), HashMap::new());
        Self { project, packages, nodes, features, resolved, own, build, destination, added }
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
        let name = name.replace('-', "_");
        let mut env = variables(package, &name, self.resolved.rust_versions.get(&package.id));
        if package.id == self.own.id {
            env.insert("CARGO_PRIMARY_PACKAGE".into(), "1".into());
        }
        Ok(Crate {
            is_published: is_published(package),
            also_editions: also_editions(package)?,
            rust_version: package.rust_version.clone(),
            features: self.features.get(package).cloned().unwrap_or_default(),
            env,
            script: self.script(package),
            name,
            ..Crate::new(&package.name, root.to_owned(), edition)
        })
    }

    fn script(&self, package: &Package) -> Option<Script> {
        package.targets.iter().find(|target| target.is_custom_build())?;
        // A script also hears from its build-dependencies, and from the scripts of dependencies
        // with `links`. The features of those depend on the rest of the project. Published scripts
        // use them to probe the compiler, and are too common to check the whole project for.
        let mut edges = self.nodes.get(&package.id).into_iter().flat_map(|node| &node.deps);
        let hears_from_others = edges.any(|edge| {
            self.packages[&edge.pkg].links.is_some()
                || edge.dep_kinds.iter().any(|info| info.kind == DependencyKind::Build)
        });
        let is_apart = package.id != self.own.id && (is_published(package) || !hears_from_others);
        let features = self.features.get(package).filter(|_| is_apart);
        let alone = features.map(|features| Requirement::exactly(package, features));
        Some(Script::new(package.id.clone(), Arc::clone(&self.build), alone))
    }
}
