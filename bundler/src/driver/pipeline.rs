//! The stages in order: one way to make a bundle, with no second try.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::migrate::{self, Migration, Migrator};
use super::recipe::{self, Recipe};
use super::shrink::{Shrinker, crowded_sizes};
use super::squeeze::{Squeezer, Step};
use super::witness::{Originals, Witness};
use super::{fit, procedural, provided, unconfirmed};
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::host::rustc::{Diagnostics, Externs};
use crate::stages::project::{Crate, CrateId, Project, SOLUTION};
use crate::stages::prune::{Keep, Selection, select};
use crate::stages::resolve::Resolver;
use crate::stages::sources::{Program, Rewritten};

/// The sources of a project, and the items that names alone say are needed.
pub(crate) struct Pipeline<'p> {
    pub program: Program<'p>,
    resolver: Resolver,
    selection: Selection,
    pub(super) keep: Keep,
    allowed_lints: BTreeSet<String>,
    provided: OnceCell<Result<Externs>>,
}

impl<'p> Pipeline<'p> {
    /// Reads `project`, and selects what its solution reaches.
    pub fn new(project: &'p Project) -> Result<Self> {
        Self::keeping(project, Keep::Reached, &Rewritten::new())
    }

    /// Reads `project`, with the `rewritten` texts for some crates, and selects what `keep` says.
    pub(super) fn keeping(project: &'p Project, keep: Keep, rewritten: &Rewritten) -> Result<Self> {
        let (program, resolver, selection) = procedural::load(project, rewritten, keep)?;
        let (allowed_lints, provided) = (newly_denied_lints(&program, &selection), OnceCell::new());
        let mut pipeline = Self { program, resolver, selection, keep, allowed_lints, provided };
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
            self.select_again()?;
        }
        Ok(())
    }

    fn select_again(&mut self) -> Result<()> {
        self.selection = select(&self.program, &self.resolver, self.keep, &FxHashSet::default())?;
        Ok(())
    }

    /// The text of the selection as it is, with no crate migrated.
    pub fn draft(&self) -> Result<Draft> {
        Draft::of(&self.program, &self.resolver, &self.selection, &self.allowed_lints)
    }

    /// The bundle that can be made without a compiler.
    pub fn unchecked(&self) -> Result<Draft> {
        if let Some((krate, suspect)) =
            migrate::suspects(&self.program, &self.selection).pop_first()
        {
            return Err(suspect
                .refusal(&self.program, krate)
                .help("leave out `--no-check`, so that the compiler can migrate it"));
        }
        let mut draft = self.draft()?;
        if let Some(doubt) = draft.doubt {
            return Err(doubt);
        }
        draft.notes.extend(unconfirmed::note(&self.program, &self.selection));
        Ok(draft)
    }

    /// The bundle that `recipe` makes of the `first` draft, if it still applies. `check` has rustc
    /// look for dead code in a draft.
    pub fn by_recipe(
        &self,
        first: &Draft,
        recipe: &Recipe,
        check: impl FnOnce(&Draft) -> Result<Diagnostics>,
    ) -> Option<Draft> {
        let Self { program, resolver, selection, keep, .. } = self;
        if !self.foreign_crates().is_empty() || first.doubt.is_some() || self.may_hear_from_cargo()
        {
            return None;
        }
        let found = check(first).ok().filter(|it| it.succeeded)?;
        if recipe::findings(&first.rendered, &found) != recipe.findings {
            return None;
        }
        let pruned = select(program, resolver, *keep, &recipe.left_out(program, selection)).ok()?;
        let draft = Draft::of(program, resolver, &pruned, &recipe.allowed_lints).ok()?;
        let is_roomy = draft.rendered.text.content.len() < crowded_sizes(program.project).start;
        (is_roomy && recipe::library_code(&draft.rendered) == recipe.result).then_some(draft)
    }

    /// Whether there is anything that pruning could have left out.
    pub(super) fn has_libraries(&self) -> bool {
        self.program.ids().any(|id| self.program[id].is_library)
    }

    /// The kept crates that are written in another edition than the bundle's.
    pub(super) fn foreign_crates(&self) -> BTreeSet<CrateId> {
        migrate::foreign(&self.program, &self.selection)
    }

    /// The crates to compare a bundle with. `None` if it would be the solution's one file as it is.
    pub fn originals(&self) -> Option<Originals<'p>> {
        let is_one_file = || {
            let text = &self.program[self.program.roots[&SOLUTION]].source().text;
            let is_whole =
                |draft: Draft| draft.rendered.text.content.trim_end() == text.content.trim_end();
            text.parent(0).is_none()
                && !self.may_hear_from_cargo()
                && self.foreign_crates().is_empty()
                && self.draft().is_ok_and(is_whole)
        };
        (self.has_libraries() || !is_one_file())
            .then(|| Originals::of(&self.program, &self.selection))
    }

    /// Whether the solution may compile to something else without what Cargo tells rustc.
    fn may_hear_from_cargo(&self) -> bool {
        let Self { program, .. } = self;
        let Crate { script, features, .. } = &program.project[SOLUTION];
        let sets_names =
            script.is_some() || !features.is_empty() || !program.project.cfg.is_empty();
        let own = self.selection.written(program).map(|id| &program[id]);
        own.filter(|item| item.krate == SOLUTION).any(|item| {
            item.own_tokens().any(|at| match item.source().name(at) {
                "cfg" | "cfg_attr" | "cfg_select" => sets_names,
                "env" => item.source().get(at + 1) != "::",
                word => matches!(word, "option_env" | "module_path"),
            })
        })
    }

    /// Migrates `crates` to the bundle's edition, compiles the bundle, and shrinks it.
    pub(super) fn checked(
        &self,
        witness: &Witness<'_>,
        crates: &BTreeSet<CrateId>,
    ) -> Result<Draft> {
        let provided = self.provided()?;
        if crates.is_empty() {
            return self.shrink(witness, provided, &Migration::default(), &Step::ALL);
        }
        let Self { program, resolver, selection, .. } = self;
        let (compiler, has_witness) = (witness.compiler, !witness.is_blind());
        let (rewritten, migrated) =
            Migrator { program, resolver, selection, compiler, provided, has_witness }
                .migrate(crates)?;
        Self::keeping(self.program.project, self.keep, &rewritten)?.shrink(
            witness,
            provided,
            &migrated,
            &Step::ALL,
        )
    }

    /// The crates that are left to the judge, built.
    pub(super) fn provided(&self) -> Result<&Externs> {
        let build = || provided::build(self.program.project, &self.selection.provided);
        self.provided.get_or_init(build).as_ref().map_err(Clone::clone)
    }

    /// Takes as many of `steps` as the judge's limit calls for.
    fn shrink(
        &self,
        witness: &Witness<'_>,
        externs: &Externs,
        migrated: &Migration,
        steps: &[Step],
    ) -> Result<Draft> {
        let Self { program, resolver, keep, .. } = self;
        let squeeze = |squeezer: Squeezer<'_>| {
            steps.iter().enumerate().find_map(|(index, &step)| {
                let rewritten = squeezer.take(step).ok()??;
                let mut squeezed = Self::keeping(program.project, *keep, &rewritten).ok()?;
                if step == Step::Expand {
                    squeezed.program.write_out_calls();
                    squeezed.select_again().ok()?;
                }
                let later = &steps[index + 1..];
                let mut draft = squeezed.shrink(witness, externs, migrated, later).ok()?;
                let note = step.note().filter(|note| draft.notes.iter().all(|it| it != note));
                draft.notes.splice(..0, note.map(str::to_owned));
                Some(draft)
            })
        };
        let allowed_lints = self.allowed_lints.clone();
        let draft =
            Shrinker { program, resolver, witness, externs, migrated, keep: *keep, allowed_lints }
                .shrink(&self.selection, steps, squeeze)?;
        Ok(Draft { migrated: migrated.clone(), ..draft })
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
