//! Building the crates that are left to the judge, so that a bundle can be compiled here.

use std::collections::BTreeSet;

use crate::base::error::Result;
use crate::host::cargo::{Dependencies, Goal, Requirement};
use crate::host::rustc::Externs;
use crate::stages::project::{CrateId, Project, Role};

/// Builds `crates` at the judge's versions or, failing that, at the project's.
pub(crate) fn build(project: &Project, crates: &BTreeSet<CrateId>) -> Result<Externs> {
    if crates.is_empty() {
        return Ok(Externs::default());
    }
    let build_choice = |pick: fn(&[Requirement]) -> Option<&Requirement>, versions_of| {
        let each = crates.iter().map(|&id| &project[id]).filter_map(|krate| match &krate.role {
            Role::Provided(provided) => Some((krate.name.as_str(), pick(&provided.choices)?)),
            _ => None,
        });
        Dependencies { requirements: each.collect(), folder: &project.folder, versions_of }
            .build(Goal::Release)
    };
    build_choice(<[_]>::first, None)
        .or_else(|_| build_choice(<[_]>::last, Some(&project.root)))
        .map(|built| built.externs())
        .map_err(|error| {
            error.note("this was while building the crates that are left to the judge")
        })
}
