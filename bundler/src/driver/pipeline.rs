//! The stages in order: one way to make a bundle, with no second try.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::migrate::{self, Migrator};
use super::shrink::Shrinker;
use super::{fit, provided};
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::host::rustc::{Compiler, Externs};
use crate::stages::project::{CrateId, Project, SOLUTION};
use crate::stages::prune::{Keep, Selection, select};
use crate::stages::resolve::{self, Resolver};
use crate::stages::sources::{Program, Rewritten};

/// The sources of a project, and the items that names alone say are needed.
pub(crate) struct Pipeline<'p> {
    pub program: Program<'p>,
    resolver: Resolver,
    selection: Selection,
    pub(super) keep: Keep,
    allowed_lints: BTreeSet<String>,
    /// The result of [`Self::prepare`].
    prepared: OnceCell<Result<Externs>>,
}

impl<'p> Pipeline<'p> {
    /// Reads `project`, and selects what its solution reaches.
    pub fn new(project: &'p Project) -> Result<Self> {
        Self::keeping(project, Keep::Reached, &Rewritten::new())
    }

    /// Reads `project`, with the `rewritten` texts for some crates, and selects what `keep` says.
    pub(super) fn keeping(project: &'p Project, keep: Keep, rewritten: &Rewritten) -> Result<Self> {
        let (program, resolver) = resolve::load(project, rewritten)?;
        let selection = select(&program, &resolver, keep, &FxHashSet::default())?;
        let (allowed_lints, prepared) = (newly_denied_lints(&program, &selection), OnceCell::new());
        let mut pipeline = Self { program, resolver, selection, keep, allowed_lints, prepared };
        pipeline.prune_pastes()?;
        Ok(pipeline)
    }

    /// Near the judge's limit, selects again, with the solution's pasted modules as libraries.
    fn prune_pastes(&mut self) -> Result<()> {
        let pastes = self.program.pastes()?;
        if !pastes.is_empty()
            && let Some(limit) = fit::comfortable_size(self.program.project)
            && self.draft()?.rendered.text.content.len() > limit
        {
            self.program.treat_as_libraries(&pastes);
            self.selection =
                select(&self.program, &self.resolver, self.keep, &FxHashSet::default())?;
        }
        Ok(())
    }

    /// The text of the selection as it is, with no crate migrated.
    pub fn draft(&self) -> Result<Draft> {
        Draft::of(&self.program, &self.resolver, &self.selection, &self.allowed_lints)
    }

    /// The bundle that can be made without a compiler.
    pub fn unchecked(&self) -> Result<Draft> {
        match migrate::suspects(&self.program, &self.selection).pop_first() {
            Some((krate, suspect)) => Err(suspect
                .refusal(&self.program, krate)
                .help("leave out `--no-check`, so that the compiler can migrate it")),
            None => self.draft(),
        }
    }

    /// Whether there is anything that pruning could have left out.
    pub(super) fn has_libraries(&self) -> bool {
        self.program.ids().any(|id| self.program[id].is_library)
    }

    /// The kept crates that are written in another edition than the bundle's.
    pub(super) fn foreign_crates(&self) -> BTreeSet<CrateId> {
        migrate::foreign(&self.program, &self.selection)
    }

    /// Those of the foreign crates that have code on which the two editions may differ.
    pub(super) fn suspect_crates(&self) -> BTreeSet<CrateId> {
        migrate::suspects(&self.program, &self.selection).into_keys().collect()
    }

    /// Migrates `crates` to the bundle's edition, compiles the bundle, and shrinks it.
    pub(super) fn checked(&self, compiler: &Compiler, crates: &BTreeSet<CrateId>) -> Result<Draft> {
        let provided = self.prepared.get_or_init(|| self.prepare(compiler));
        let provided = provided.as_ref().map_err(Clone::clone)?;
        if crates.is_empty() {
            return self.shrink(compiler, provided);
        }
        let rewritten = self.migrator(compiler, provided).migrate(crates)?;
        Self::keeping(self.program.project, self.keep, &rewritten)?.shrink(compiler, provided)
    }

    /// The work that is the same whichever crates are migrated. Returns the judge's crates, built.
    fn prepare(&self, compiler: &Compiler) -> Result<Externs> {
        let provided = provided::build(self.program.project, compiler, &self.selection.provided)?;
        self.migrator(compiler, &provided).check_exported_macros()?;
        Ok(provided)
    }

    fn migrator<'a>(&'a self, compiler: &'a Compiler, provided: &'a Externs) -> Migrator<'a> {
        let Self { program, resolver, selection, .. } = self;
        Migrator { program, resolver, selection, compiler, provided }
    }

    fn shrink(&self, compiler: &Compiler, externs: &Externs) -> Result<Draft> {
        let Self { program, resolver, selection, .. } = self;
        let (keep, allowed_lints) = (self.keep, self.allowed_lints.clone());
        Shrinker { program, resolver, compiler, externs, keep, allowed_lints }.shrink(selection)
    }
}

/// The lints that the bundle's edition denies, and the edition of a library only warns of.
fn newly_denied_lints(program: &Program<'_>, selection: &Selection) -> BTreeSet<String> {
    let is_older = |id: CrateId| {
        let krate = &program.project[id];
        id != SOLUTION && krate.edition < Edition::E2024 && krate.also_editions.is_empty()
    };
    let applies = program.project.edition >= Edition::E2024
        && selection.crates(program).into_iter().any(is_older);
    applies.then(|| "static_mut_refs".to_owned()).into_iter().collect()
}
