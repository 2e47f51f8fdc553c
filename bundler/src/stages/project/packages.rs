//! The packages that Cargo builds a target from, and the edges between them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use cargo_metadata::{Dependency, DependencyKind, NodeDep, Package, PackageId};

use super::features::ActiveFeatures;
use super::package::library_of;
use crate::host::cargo::Resolved;

pub(super) struct Packages<'a> {
    /// The package that the solution lies in.
    pub own: &'a Package,
    /// Whether the solution may use its dev-dependencies.
    pub sees_dev: bool,
    by_id: HashMap<&'a PackageId, &'a Package>,
    edges: HashMap<&'a PackageId, &'a [NodeDep]>,
    features: ActiveFeatures,
}

impl<'a> Packages<'a> {
    pub fn new(
        resolved: &'a Resolved,
        features: ActiveFeatures,
        own: &'a Package,
        sees_dev: bool,
    ) -> Self {
        let by_id = resolved.metadata.packages.iter().map(|it| (&it.id, it)).collect();
        let nodes = resolved.metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let edges = nodes.map(|node| (&node.id, node.deps.as_slice())).collect();
        Self { own, sees_dev, by_id, edges, features }
    }

    /// `None` for a procedural macro crate, and for a package that is not built.
    pub fn features(&self, package: &Package) -> Option<&BTreeSet<String>> {
        self.features.get(package)
    }

    /// Every dependency of `package`, of any kind, whether it is built or not.
    pub fn edges(&self, package: &Package) -> impl Iterator<Item = (&'a NodeDep, &'a Package)> {
        let edges = self.edges.get(&package.id).copied().unwrap_or_default();
        edges.iter().map(|edge| (edge, self.by_id[&edge.pkg]))
    }

    /// The libraries that the code of `package` can use, by the names that it has for them.
    pub fn libraries(&self, package: &Package, with_dev: bool) -> Vec<(&'a str, &'a Package)> {
        let is_built = |it: &Package| {
            library_of(it).is_some_and(|lib| lib.is_proc_macro() || self.features(it).is_some())
        };
        self.edges(package)
            .filter(|(edge, _)| edge.dep_kinds.iter().any(|info| is_linked(info.kind, with_dev)))
            .filter(|(_, dependency)| is_built(dependency))
            .map(|(edge, dependency)| (edge.name.as_str(), dependency))
            .collect()
    }

    /// Each entry of the manifest of `package` that leads to one of its libraries, with that one.
    pub fn needs(&self, package: &'a Package) -> Vec<(&'a Dependency, &'a Package)> {
        let with_dev = self.sees_dev && package.id == self.own.id;
        let libraries = self.libraries(package, with_dev);
        let needs = package.dependencies.iter().filter(|need| is_linked(need.kind, with_dev));
        // A manifest may name a package twice, at versions of different series.
        let library = |need: &Dependency| {
            libraries
                .iter()
                .map(|&(_, it)| it)
                .find(|it| it.name == need.name && need.req.matches(&it.version))
        };
        needs.filter_map(|need| Some((need, library(need)?))).collect()
    }

    /// `start` and the libraries that it depends on, directly or through packages that `enters`
    /// accepts. What a procedural macro depends on is no part of the program.
    pub fn reachable(
        &self,
        start: &'a Package,
        enters: impl Fn(&Package) -> bool,
    ) -> BTreeMap<&'a PackageId, &'a Package> {
        let (mut found, mut pending) = (BTreeMap::new(), vec![start]);
        while let Some(package) = pending.pop() {
            let is_new = found.insert(&package.id, package).is_none();
            if is_new && self.features(package).is_some() && enters(package) {
                let with_dev = self.sees_dev && package.id == self.own.id;
                pending.extend(self.libraries(package, with_dev).into_iter().map(|(_, it)| it));
            }
        }
        found
    }
}

/// Whether a dependency of this kind is part of the program.
pub(super) fn is_linked(kind: DependencyKind, with_dev: bool) -> bool {
    kind == DependencyKind::Normal || with_dev && kind == DependencyKind::Development
}
