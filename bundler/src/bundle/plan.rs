//! Which crates go into a bundle, where that depends on what the solution uses.
//!
//! Manifests alone cannot say. A contest's template lists dozens of crates that a solution never
//! names, and those must not decide anything.

use cargo_metadata::PackageId;

use super::Options;
use crate::base::error::Result;
use crate::driver::{Draft, Pipeline};
use crate::stages::project::{Crate, CrateId, FeatureRequest, Project, Request, Target};
use crate::stages::sources::{Kind, Program};

/// The project to bundle `target` from. Errors in its code are left for the real attempt to report.
pub(super) fn project(target: &Target, options: &Options) -> Result<Project> {
    let features = FeatureRequest::of(target, &options.features)?;
    let load = |request| Project::of(target, options.destination(), request);
    let mut project = load(Request::new(features))?;
    // A crate that joins the bundle brings more code with it, which may split other crates.
    while let Some(joining) = crates_to_join(&project).filter(|it| !it.is_empty()) {
        let mut request = project.request.clone();
        request.joined.extend(joining);
        project = load(request)?;
    }
    Ok(project)
}

/// A crate in the bundle, of which the program would have a second copy under a crate that is left
/// to the judge. The two would have different types, traits and statics.
pub(super) struct Split<'p> {
    pub bundled: &'p Crate,
    pub left: &'p Crate,
}

pub(super) fn splits<'p>(program: &Program<'p>, draft: &Draft) -> Vec<Split<'p>> {
    // Two copies of a crate that has only macros do no harm.
    let has_identity = |krate: CrateId| {
        let mut items = program.ids().map(|id| &program[id]).filter(|item| item.krate == krate);
        items.any(|item| matches!(item.kind, Kind::Type { .. } | Kind::Trait | Kind::Value))
    };
    let project = program.project;
    let bundled = draft.rendered.libraries.iter().map(|&(id, _)| id);
    let pairs = bundled.flat_map(|bundled| draft.provided.iter().map(move |&left| (bundled, left)));
    pairs
        .filter(|&(bundled, left)| {
            project[left].is_built_on(&project[bundled]) && has_identity(bundled)
        })
        .map(|(bundled, left)| Split { bundled: &project[bundled], left: &project[left] })
        .collect()
}

/// The judge's crates that must be bundled too, each with the name of the crate that it would split.
fn crates_to_join(project: &Project) -> Option<Vec<(PackageId, String)>> {
    let mut embedded = project.crates().filter(|it| it.is_embedded());
    embedded.find(|bundled| project.crates().any(|left| left.is_built_on(bundled)))?;
    let pipeline = Pipeline::new(project).ok()?;
    let splits = splits(&pipeline.program, &pipeline.draft().ok()?).into_iter();
    let splits = splits.filter(|it| !it.left.is_excluded());
    splits.map(|it| Some((it.left.id.clone()?, it.bundled.package.clone()))).collect()
}
