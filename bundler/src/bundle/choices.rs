//! Notes on the choices of crates and features that a bundle was made with.

use super::Options;
use super::plan::{self, Split};
use crate::base::error::Error;
use crate::driver::Pipeline;
use crate::judge::Judge;
use crate::stages::project::{
    Crate, CrateId, FeatureRequest, Obstacle, Pin, Project, Request, SOLUTION, Target,
};
use crate::stages::render::Rendered;

/// A project, and what it was chosen from.
#[derive(Clone, Copy)]
pub(super) struct Choices<'a> {
    pub target: &'a Target,
    pub options: &'a Options,
    pub project: &'a Project,
}

impl Choices<'_> {
    /// The notes for a bundle that is made from `pipeline`. They also explain a refusal.
    pub fn notes(self, pipeline: &Pipeline<'_>) -> Vec<String> {
        let project = self.project;
        let is_notable = |it: &Crate| it.obstacle.is_some() || it.is_excluded();
        if project.default_features.is_empty() && !project.crates().any(is_notable) {
            return Vec::new();
        }
        let Ok(draft) = pipeline.draft() else {
            return Vec::from_iter(self.default_features(None));
        };
        let mut notes = Vec::from_iter(self.default_features(Some(&draft.rendered.text.content)));
        notes.extend(project.judge.iter().flat_map(|it| not_left(project, it, &draft.rendered)));
        notes.extend(plan::splits(&pipeline.program, &draft).iter().map(split));
        notes
    }

    /// Adds a note to an `error` that kept the bundle from being drafted, if a choice caused it.
    pub fn explain(self, error: Error) -> Error {
        error.notes(self.default_features(None).as_slice())
    }

    /// A note on the default features of the solution's package that make a difference to its
    /// `draft`, or to there being none. Templates use such a feature for code that only works at
    /// home.
    ///
    /// A feature can act through `cfg`, a build script or a dependency's features, so the way to
    /// know is to draft the bundle without it.
    fn default_features(self, draft: Option<&str>) -> Option<String> {
        let all = Some(&self.project.default_features).filter(|it| !it.is_empty())?;
        let plain = self.draft_with_only(None);
        if plain.as_deref() == draft {
            return None;
        }
        let mut names = all.clone();
        if all.len() > 1 {
            names.retain(|name| self.draft_with_only(Some(name)) != plain);
        }
        // If none makes a difference alone, it takes several together.
        let names = if names.is_empty() { all } else { &names };
        let (noun, pronoun) =
            if names.len() == 1 { ("feature", "it") } else { ("features", "them") };
        Some(format!(
            "the bundle depends on the default {noun} `{}` of `{}`; to turn {pronoun} off, pass \
             `--no-default-features`, or set `default-features = false` under \
             `[package.metadata.sente]`",
            names.join("`, `"),
            self.project[SOLUTION].package
        ))
    }

    /// The draft with no default feature but `kept`, unless that is refused.
    fn draft_with_only(self, kept: Option<&String>) -> Option<String> {
        let asked = &self.project.request;
        let names = asked.features.names.iter().chain(kept).cloned().collect();
        let request =
            Request { features: FeatureRequest { names, default: false }, ..asked.clone() };
        let project = Project::of(self.target, self.options.destination(), request).ok()?;
        Some(Pipeline::new(&project).ok()?.draft().ok()?.rendered.text.content.clone())
    }
}

/// A note on each bundled crate that `judge` has too.
fn not_left(project: &Project, judge: &Judge, rendered: &Rendered) -> Vec<String> {
    // An old version of a crate brings old versions of others, which are not worth a line each.
    let is_chosen = |id: CrateId| {
        let mut dependants = rendered.crates().map(|it| &project[it]);
        dependants.any(|it| {
            !matches!(it.obstacle, Some(Obstacle::Version { .. }))
                && it.dependencies.values().any(|&dependency| dependency == id)
        })
    };
    let note = |krate: &Crate| {
        let judge = &judge.name;
        let reason = match krate.obstacle.as_ref()? {
            Obstacle::Version { own, theirs, pin: Some(Pin { package, requirement }) } => {
                format!(
                    "`{package}` asks for {requirement} and gets {own}, but {judge} has {theirs}"
                )
            }
            Obstacle::Version { own, theirs, pin: None } => {
                format!("Cargo.lock has {own}, but {judge} has {theirs}")
            }
            Obstacle::Feature(name) => format!("{judge} is not known to have its feature `{name}`"),
            Obstacle::Shares(name) => format!("it has to use the bundle's copy of `{name}`"),
        };
        Some(format!("`{}` is bundled and not left to the judge: {reason}", krate.package))
    };
    rendered.crates().filter(|&id| is_chosen(id)).filter_map(|id| note(&project[id])).collect()
}

fn split(Split { bundled, left }: &Split<'_>) -> String {
    let (bundled, left) = (&bundled.package, &left.package);
    format!(
        "the excluded `{left}` uses the judge's copy of `{bundled}`, and other code the bundle's; \
         for one copy, pass `--exclude {bundled}` too"
    )
}
