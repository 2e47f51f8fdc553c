//! Turning Cargo's package graph into a [`Project`].

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use cargo_metadata::{DependencyKind, Package, PackageId};

use super::features::ActiveFeatures;
use super::package::{also_editions, is_procedural, is_published, library_of, variables};
use super::packages::Packages;
use super::procedural::MacroPackage;
use super::provided::Offers;
use super::script::Build;
use super::{Crate, CrateId, Destination, Project, Role, SOLUTION, Script, Target, absent};
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::host::cargo::{self, Answers, Requirement, Resolved};

/// Adds every crate that `target`, which lies in `package`, can name.
pub(super) fn add_dependencies(
    project: &mut Project,
    target: &Target,
    package: &Package,
    destination: Destination<'_>,
) -> Result<()> {
    let (folder, sees_dev) = (project.folder.clone(), target.sees_dev());
    let flags = project.request.features.flags();
    let answers = target.answers();
    let resolved = Resolved::of(&answers, &folder, &flags)?;
    let selection = [vec!["--package".to_owned(), cargo::specification(package)], flags].concat();
    let features = match ActiveFeatures::if_there_are_none(&resolved.metadata) {
        Some(none) => none,
        None => ActiveFeatures::of(&answers, &folder, &selection, sees_dev)?,
    };
    let packages = Packages::new(&resolved, features, package, sees_dev);
    let offers = Offers::new(&packages, destination, &project.request.joined);
    let arguments = selection.iter().cloned().chain(target.cargo_flag()).collect();
    let build = Arc::new(Build { folder, root: project.root.clone(), arguments });
    let (edition, added) = (project[SOLUTION].edition, HashMap::new());
    let (resolved, packages) = (&resolved, &packages);
    let mut graph = Graph {
        project,
        answers,
        resolved,
        packages,
        offers,
        build,
        added,
        selection,
        macro_features: None,
    };

    let mut solution = graph.describe(package, &target.name, &target.root_file(), edition)?;
    solution.env.insert("CARGO_BIN_NAME".into(), target.name.clone());
    solution.dependencies = graph.dependencies(package, sees_dev)?;
    solution.absent = absent::of(package, packages, sees_dev);
    if let Some((id, name)) = graph.library(package)?.zip(library_of(package)) {
        solution.dependencies.insert(name.name.replace('-', "_"), id);
    }
    project.crates[SOLUTION.0] = solution;
    Ok(())
}

struct Graph<'a> {
    project: &'a mut Project,
    answers: Answers,
    resolved: &'a Resolved,
    packages: &'a Packages<'a>,
    offers: Offers<'a>,
    build: Arc<Build>,
    added: HashMap<PackageId, CrateId>,
    /// The flags that select the solution's package and features.
    selection: Vec<String>,
    macro_features: Option<ActiveFeatures>,
}

impl<'a> Graph<'a> {
    fn dependencies(&mut self, of: &Package, with_dev: bool) -> Result<BTreeMap<String, CrateId>> {
        let mut dependencies = BTreeMap::new();
        // A procedural macro crate is read only for its list of macros, which other macros may make.
        let is_in_macro = is_procedural(of) && self.added.contains_key(&of.id);
        let libraries = self.packages.libraries(of, with_dev).into_iter();
        for (name, package) in libraries.filter(|(_, it)| !is_in_macro || is_procedural(it)) {
            dependencies.extend(self.library(package)?.map(|id| (name.to_owned(), id)));
        }
        Ok(dependencies)
    }

    /// Adds the library of `package`, if it has one.
    fn library(&mut self, package: &'a Package) -> Result<Option<CrateId>> {
        let Some(library) = library_of(package) else { return Ok(None) };
        if let Some(&id) = self.added.get(&package.id) {
            return Ok(Some(id));
        }
        let edition = library.edition.as_str().parse()?;
        let provided = self.offers.provided(package);
        let is_read = provided.is_none();
        if is_read && library.is_proc_macro() && !package.features.is_empty() {
            self.find_macro_features()?;
        }
        let mut krate =
            self.describe(package, &library.name, library.src_path.as_ref(), edition)?;
        krate.role = match provided {
            Some(provided) => Role::Provided(provided),
            None if library.is_proc_macro() => Role::ProcMacro(self.macros(package, &krate).into()),
            None => Role::Embedded,
        };
        let id = self.project.add(krate);
        self.added.insert(package.id.clone(), id);
        if is_read {
            self.project.crates[id.0].dependencies = self.dependencies(package, false)?;
            self.project.crates[id.0].absent = absent::of(package, self.packages, false);
        }
        Ok(Some(id))
    }

    /// That takes another run of Cargo, which most projects do not need.
    fn find_macro_features(&mut self) -> Result<()> {
        if self.macro_features.is_none() {
            let (folder, with_dev) = (&self.build.folder, self.packages.sees_dev);
            self.macro_features =
                Some(ActiveFeatures::of_macros(&self.answers, folder, &self.selection, with_dev)?);
        }
        Ok(())
    }

    fn features(&self, package: &Package) -> BTreeSet<String> {
        let of_macro = || self.macro_features.as_ref()?.get(package);
        self.packages.features(package).or_else(of_macro).cloned().unwrap_or_default()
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
        if package.id == self.packages.own.id {
            env.insert("CARGO_PRIMARY_PACKAGE".into(), "1".into());
        }
        Ok(Crate {
            id: Some(package.id.clone()),
            obstacle: self.offers.obstacle(package),
            is_published: is_published(package),
            also_editions: also_editions(package)?,
            rust_version: package.rust_version.clone(),
            features: self.features(package),
            env,
            script: self.script(package),
            platforms: self.platforms(package),
            name,
            ..Crate::new(&package.name, root.to_owned(), edition)
        })
    }

    fn platforms(&self, package: &Package) -> Option<Vec<String>> {
        let nodes = &self.resolved.metadata.resolve.as_ref()?.nodes;
        let edges = nodes.iter().flat_map(|node| &node.deps).filter(|edge| edge.pkg == package.id);
        let targets = edges.flat_map(|edge| &edge.dep_kinds).map(|it| it.target.as_ref());
        targets
            .map(|it| Some(it?.to_string()))
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
    }

    fn macros(&self, package: &Package, krate: &Crate) -> MacroPackage {
        // The rest of the project may turn on more features of its dependencies. A published macro
        // has to give the same output then, as it cannot know who else uses them.
        let dependencies = cargo::dependencies(&self.resolved.metadata, &package.id);
        let script_has_some =
            package.dependencies.iter().any(|it| it.kind == DependencyKind::Build);
        let is_apart = is_published(package) || dependencies.is_empty() && !script_has_some;
        MacroPackage {
            id: package.id.clone(),
            dependencies,
            build: Arc::clone(&self.build),
            alone: is_apart.then(|| Requirement::exactly(package, &krate.features)),
            unit: OnceLock::new(),
        }
    }

    fn script(&self, package: &Package) -> Option<Script> {
        package.targets.iter().find(|target| target.is_custom_build())?;
        // A script may depend on the rest of the project: on the features of its build-dependencies,
        // on other scripts through `links`, or on where `OUT_DIR` lies. Published scripts only probe
        // the compiler, and are too common to check the whole project for.
        let is_apart = package.id != self.packages.own.id && is_published(package);
        let alone = is_apart.then(|| Requirement::exactly(package, &self.features(package)));
        Some(Script::new(package.id.clone(), Arc::clone(&self.build), alone))
    }
}
