//! Which crates are left to the judge.

use std::collections::BTreeSet;
use std::path::PathBuf;

use cargo_metadata::{DependencyKind, Package};
use semver::Version;

use super::package::is_published;
use super::{Crate, Destination, Project, Role, SOLUTION};
use crate::base::error::{Error, Result};
use crate::base::suggest;
use crate::host::cargo::Requirement;
use crate::judge;

/// How to get a crate that is left to the judge, so that the bundle can be compiled here.
pub(crate) struct Provided {
    /// The judge's own version, if it is known, and then the project's.
    pub choices: Vec<Requirement>,
}

fn judges_copy(krate: &judge::JudgeCrate, operator: &str) -> Requirement {
    Requirement {
        package: krate.package.clone(),
        version: Some(format!("{operator}{}", krate.version)),
        path: None,
        features: krate.features.iter().cloned().collect(),
        default_features: true,
    }
}

/// Leaves `package` to the judge if the user says so, or if the judge's copy will do for all
/// of its `dependants` and has the `features` that it is built with.
pub(super) fn choose<'a>(
    package: &Package,
    features: &BTreeSet<String>,
    dependants: impl Iterator<Item = &'a Package>,
    destination: Destination<'_>,
) -> Option<Provided> {
    let own = Requirement::exactly(package, features);
    let theirs = destination.judge.iter().flat_map(|judge| &judge.crates);
    let theirs = theirs.filter(|_| is_published(package)).find(|it| package.name == it.package);
    let suits = theirs.filter(|theirs| {
        let Ok(version) = theirs.version.parse::<Version>() else { return false };
        // A dependant may name the package twice, at versions of different series.
        let mut needs = dependants.flat_map(|it| &it.dependencies).filter(|need| {
            package.name == need.name
                && need.kind == DependencyKind::Normal
                && need.req.matches(&package.version)
        });
        series(&version) == series(&package.version)
            && features.is_subset(&enabled(package, &theirs.features))
            && needs.all(|need| need.req.matches(&version))
    });
    if let Some(theirs) = suits {
        return Some(Provided { choices: vec![judges_copy(theirs, "="), own] });
    }
    let mut names = package.targets.iter().filter(|it| !it.is_bin()).take(1).map(|it| &it.name);
    let excluded = |name: &str| destination.exclude.iter().any(|asked| same_name(asked, name));
    (excluded(&package.name) || names.any(|name| excluded(name)))
        .then(|| Provided { choices: vec![own] })
}

/// Lets a file that belongs to no package use the judge's crates.
pub(super) fn add_the_judges(project: &mut Project) {
    for theirs in project.judge.iter().flat_map(|judge| &judge.crates).collect::<Vec<_>>() {
        let name = theirs.library();
        if !project[SOLUTION].dependencies.contains_key(&name) {
            let choices = ["=", "^"].map(|operator| judges_copy(theirs, operator)).into();
            let id = project.add(Crate {
                name: name.clone(),
                role: Role::Provided(Provided { choices }),
                ..Crate::new(&theirs.package, PathBuf::new(), project.edition)
            });
            project.crates[SOLUTION.0].dependencies.insert(name, id);
        }
    }
}

/// Checks that each name given to `--exclude` was left out.
pub(super) fn check_excluded(project: &Project, names: &[String]) -> Result<()> {
    let libraries = &project.crates[1..];
    for name in names {
        let mut named = libraries
            .iter()
            .filter(|krate| same_name(name, &krate.package) || same_name(name, &krate.name));
        if named.clone().next().is_none() {
            let error = Error::new(format!("cannot exclude `{name}`: it is not a dependency"));
            let known = libraries.iter().map(|krate| krate.package.as_str());
            return Err(match suggest::nearest(name, known) {
                Some(nearest) => error.help(format!("did you mean `{nearest}`?")),
                None => error,
            });
        }
        if named.all(Crate::is_embedded) {
            let message = format!("cannot exclude `{name}`: no judge has sente's own crates");
            return Err(Error::new(message));
        }
    }
    Ok(())
}

fn same_name(a: &str, b: &str) -> bool {
    a.replace('-', "_") == b.replace('-', "_")
}

/// Versions of one series are compatible by Cargo's rule: the leftmost non-zero part agrees.
fn series(version: &Version) -> (u64, u64, u64) {
    match (version.major, version.minor) {
        (0, 0) => (0, 0, version.patch),
        (0, minor) => (0, minor, 0),
        (major, _) => (major, 0, 0),
    }
}

/// The default features of `package`, those in `asked`, and all that they turn on.
fn enabled(package: &Package, asked: &[String]) -> BTreeSet<String> {
    let mut pending: Vec<&str> = asked.iter().map(String::as_str).chain(["default"]).collect();
    let mut enabled = BTreeSet::new();
    while let Some(entry) = pending.pop() {
        let feature = entry.split('/').next().unwrap_or(entry);
        if enabled.insert(feature.to_owned()) {
            pending.extend(package.features.get(feature).into_iter().flatten().map(String::as_str));
        }
    }
    enabled
}
