//! Which crates are left to the judge.

mod offers;

use std::collections::BTreeSet;
use std::path::PathBuf;

use cargo_metadata::PackageId;
pub(super) use offers::Offers;
use semver::{Version, VersionReq};

use super::{Crate, Project, Role, SOLUTION};
use crate::base::error::{Error, Result};
use crate::base::suggest;
use crate::host::cargo::Requirement;
use crate::judge;

/// A crate that is left to the judge.
pub(crate) struct Provided {
    /// How to get it, so that the bundle can be compiled here: the judge's own version, if it is
    /// known, and then the project's.
    pub choices: Vec<Requirement>,
    /// The packages that it depends on, directly or not. The judge has its own copies of them.
    built_on: BTreeSet<PackageId>,
    /// Whether the user said to leave it out.
    is_excluded: bool,
}

/// Why the judge's copy of a crate will not do.
#[derive(Clone, Hash)]
pub(crate) enum Obstacle {
    /// `pin` is the manifest's entry that rules out `theirs`. Without one, Cargo.lock does.
    Version { own: Version, theirs: Version, pin: Option<Pin> },
    /// It is not known to have this feature.
    Feature(String),
    /// It depends on the package of this name, which is bundled.
    Shares(String),
}

/// A version requirement, and the package that has it.
#[derive(Clone, Hash)]
pub(crate) struct Pin {
    pub package: String,
    pub requirement: VersionReq,
}

impl Crate {
    /// Whether it is left to the judge, and depends there on the judge's copy of `other`.
    pub fn is_built_on(&self, other: &Self) -> bool {
        matches!((&self.role, &other.id), (Role::Provided(it), Some(id)) if it.built_on.contains(id))
    }

    /// Whether it is left to the judge at the user's word.
    pub fn is_excluded(&self) -> bool {
        matches!(&self.role, Role::Provided(it) if it.is_excluded)
    }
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

/// Lets the crates of the solution's package use the judge's crates with no entry in a manifest.
pub(super) fn add_the_judges(project: &mut Project) {
    let is_own_package = |id: &PackageId| project[SOLUTION].id.as_ref() == Some(id);
    let is_own = |id: &usize| {
        *id == SOLUTION.0 || project.crates[*id].id.as_ref().is_some_and(is_own_package)
    };
    let users: Vec<_> = (0..project.crates.len()).filter(is_own).collect();
    for theirs in project.judge.map_or(&[][..], |judge| &judge.crates) {
        let name = theirs.library();
        if !project[SOLUTION].dependencies.contains_key(&name) {
            let choices = ["=", "^"].map(|operator| judges_copy(theirs, operator)).into();
            let provided = Provided { choices, built_on: BTreeSet::new(), is_excluded: false };
            let id = project.add(Crate {
                name: name.clone(),
                role: Role::Provided(provided),
                ..Crate::new(&theirs.package, PathBuf::new(), project.edition)
            });
            for &user in &users {
                project.crates[user].dependencies.insert(name.clone(), id);
            }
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
