//! Pruning with the compiler's help. Each smaller bundle is compiled before it replaces the last,
//! so a step that fails leaves the bundle of the step before.
//!
//! | Step | Runs of rustc |
//! |---|---|
//! | Compile the first selection | 1, and 1 more if a library trips a lint that is denied by default |
//! | Remove what rustc calls dead | 1 for each round that finds more, up to [`DEAD_CODE_ROUNDS`] |
//! | Only if it is still too large: remove idle impls | Up to [`IMPL_ROUNDS`], the dead-code rounds again |
//! | Only if minifying would not do: [squeeze](super::squeeze) | All of this again for each step |

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::fit;
use super::migrate::Migration;
use super::recipe::{self, Recipe};
use super::squeeze::{Squeezer, Step};
use super::witness::{Verdict, Witness};
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::host::rustc::{Diagnostics, Externs};
use crate::stages::project::Project;
use crate::stages::prune::{Findings, IdleImpls, Keep, Selection, select};
use crate::stages::resolve::Resolver;
use crate::stages::sources::{ItemId, Program};

/// How often rustc is asked for dead code. Removing some can bring more to light.
const DEAD_CODE_ROUNDS: usize = 8;
/// How often removed impls that rustc reports missing are put back. Each can need others in turn.
const IMPL_ROUNDS: usize = 40;
/// Without a judge's limit, idle impls are removed only from a bundle of so many bytes, which may
/// bring it within the usual limit.
const USUAL_SIZES: Range<usize> = 60_000..240_000;

pub(crate) struct Shrinker<'a> {
    pub program: &'a Program<'a>,
    pub resolver: &'a Resolver,
    pub witness: &'a Witness<'a>,
    pub externs: &'a Externs,
    /// The crates that were rewritten for the bundle's edition.
    pub migrated: &'a Migration,
    pub keep: Keep,
    /// Lints that must not stop the libraries from compiling.
    pub allowed_lints: BTreeSet<String>,
}

/// [`Witness::build`] for a bundle that may well be the last, and [`Witness::check`] for any other.
type Compile<'a> = fn(&Witness<'a>, &Arc<Text>, &Externs) -> Result<Diagnostics>;

/// A bundle, and what rustc said about it.
struct Candidate {
    draft: Draft,
    diagnostics: Diagnostics,
    selection: Selection,
    /// What that selection was made without.
    left_out: FxHashSet<ItemId>,
}

impl Candidate {
    /// An error if an import that linking added makes a name ambiguous between two globs.
    /// rustc would only warn, and might pick the meaning that the project did not have.
    fn ambiguity(&self) -> Option<Error> {
        let mut lints = self.diagnostics.lints().filter(|it| it.0 == "ambiguous_glob_imports");
        lints.find_map(|(_, lint)| {
            let name = lint.message.split('`').nth(1)?;
            self.selection.ambient.iter().find(|it| it.1 == name)?;
            let place =
                Diagnostics::subjects(lint).next().and_then(|it| self.diagnostics.text.place(it));
            let error = Error::new(format!("in one file, globs would give `{name}` two meanings"));
            Some(error.at(place).help("import the one that you mean by its name"))
        })
    }
}

impl<'a> Shrinker<'a> {
    /// Compiles `selection` as it is.
    fn compile(&mut self, selection: &Selection) -> Result<Candidate> {
        let will_shrink = self.keep != Keep::Everything
            && self.program.ids().any(|id| self.program[id].is_library);
        let compile = if will_shrink { Witness::check } else { Witness::build };
        let mut candidate = self.try_out(selection.clone(), compile)?;
        // Cargo caps the lints of a published dependency, so none may stop a library here either.
        let is_in_a_library =
            |at: usize| candidate.draft.rendered.libraries.iter().any(|(_, it)| it.contains(&at));
        let tripped: Vec<_> =
            candidate.diagnostics.denied_lints().filter(|&(_, at)| is_in_a_library(at)).collect();
        if !tripped.is_empty() {
            self.allowed_lints.extend(tripped.into_iter().map(|(lint, _)| lint.to_owned()));
            candidate = self.try_out(candidate.selection, compile)?;
        }
        if !candidate.diagnostics.succeeded {
            let error = candidate.diagnostics.error();
            return Err(candidate.draft.doubt.into_iter().fold(error, Error::and));
        }
        candidate.ambiguity().map_or(Ok(candidate), Err)
    }

    /// The smallest bundle within `first` that compiles.
    ///
    /// If it is far too large, `squeeze` gets the means to take the next of `steps`, and may give
    /// a bundle.
    pub fn shrink(
        &mut self,
        first: &'a Selection,
        steps: &[Step],
        squeeze: impl FnOnce(Squeezer<'_>) -> Option<Draft>,
    ) -> Result<Draft> {
        let mut best = self.compile(first)?;
        if self.keep == Keep::Everything || best.draft.rendered.library_code().is_empty() {
            return Ok(best.draft);
        }
        let Self { program, witness, .. } = *self;
        let mut cfg = witness.compiler.host_cfg()?;
        cfg.extend(program.project.cfg.iter().cloned());
        let mut findings = Findings::new(program, first, &cfg);
        findings.protect(best.draft.pinned_imports.iter().copied());
        let (found, notes) =
            (recipe::findings(&best.draft.rendered, &best.diagnostics), best.draft.notes.len());
        // Expanding makes a bundle larger at first, so it comes after the removal of impls.
        let cuts_next = steps.first().is_some_and(|&step| step != Step::Expand);
        // Dead code is never half of a bundle, and the next step takes most of it along.
        if !(cuts_next && self.is_over(&best, 2) && !witness.is_blind()) {
            best = self.remove_dead_code(best, &mut findings, &[])?;
        }
        let (text, is_squeezed) = (&best.draft.rendered.text, steps.len() < Step::ALL.len());
        let worth_it = crowded_sizes(program.project);
        if text.content.len() < worth_it.start && best.draft.notes.len() == notes {
            let (last, lints) =
                ((&best.draft.rendered, &best.left_out), self.allowed_lints.clone());
            best.draft.recipe =
                Some(Recipe::of(program, first, found, last, lints)).filter(|_| !is_squeezed);
            return Ok(best.draft);
        }
        // A bundle that already differs from the project is not worth more rounds.
        if !worth_it.contains(&text.content.len())
            || !is_squeezed && (witness.is_blind() || !self.stands(text))
        {
            return Ok(best.draft);
        }
        let impls_can_wait = cuts_next && self.is_over(&best, 1);
        if !impls_can_wait {
            best = self.remove_idle_impls(&best, &mut findings)?.unwrap_or(best);
        }
        if let Some(draft) = self.squeezed(&best, &findings, squeeze) {
            return Ok(draft);
        }
        if impls_can_wait {
            best = self.remove_idle_impls(&best, &mut findings)?.unwrap_or(best);
        }
        Ok(best.draft)
    }

    /// Whether minifying would leave `candidate` over so many `times` what the judge takes.
    fn is_over(&self, candidate: &Candidate, times: usize) -> bool {
        let text = &candidate.draft.rendered.text;
        let limit = fit::comfortable_size(self.program.project).map(|it| times * it);
        limit.is_some_and(|limit| text.content.len() > limit && fit::least_size(text) > limit)
    }

    /// What `squeeze` makes of `best`, if that is called for, smaller and right.
    fn squeezed(
        &self,
        best: &Candidate,
        findings: &Findings<'_>,
        squeeze: impl FnOnce(Squeezer<'_>) -> Option<Draft>,
    ) -> Option<Draft> {
        let Self { program, resolver, witness, externs, .. } = *self;
        let (selection, text) = (&best.selection, &best.draft.rendered.text);
        let squeezer = Squeezer { program, resolver, selection, text, findings, witness, externs };
        let mut draft = self.is_over(best, 1).then(|| squeeze(squeezer))??;
        // The rewritten crates no longer show what they included, or what some notes were about.
        draft.included.clone_from(&best.draft.included);
        draft.notes.retain(|note| !best.draft.notes.contains(note));
        draft.notes.splice(..0, best.draft.notes.iter().cloned());
        let smaller = &draft.rendered.text;
        (fit::least_size(smaller) < fit::least_size(text) && self.stands(smaller)).then_some(draft)
    }

    fn remove_dead_code(
        &mut self,
        mut best: Candidate,
        findings: &mut Findings<'_>,
        idle: &[ItemId],
    ) -> Result<Candidate> {
        let mut failure: Option<Diagnostics> = None;
        for _ in 0..DEAD_CODE_ROUNDS {
            match &failure {
                None => best
                    .diagnostics
                    .dead_code()
                    .for_each(|it| findings.flag(&best.diagnostics.text, it.end)),
                Some(diagnostics) if spare_what_is_missed(findings, diagnostics) => {}
                Some(_) => break,
            }
            let (selection, left_out) = self.select(findings, &best, idle.iter().copied())?;
            if selection.len() >= best.selection.len() {
                return Ok(best);
            }
            let candidate = Candidate { left_out, ..self.try_out(selection, Witness::build)? };
            (best, failure) = if candidate.diagnostics.succeeded {
                (candidate, None)
            } else {
                (best, Some(candidate.diagnostics))
            };
        }
        let note = |it: Diagnostics| {
            format!(
                "some dead code stays, as the bundle did not compile without it: {}",
                it.error()
            )
        };
        best.draft.notes.extend(failure.map(note));
        Ok(best)
    }

    /// Removes every impl of which no function is compiled, and puts back those that rustc
    /// then reports missing.
    ///
    /// Without an impl, a call can quietly go to another, so the result counts only if the witness
    /// lets it stand.
    fn remove_idle_impls(
        &mut self,
        best: &Candidate,
        findings: &mut Findings<'_>,
    ) -> Result<Option<Candidate>> {
        let symbols = self.witness.functions(&best.draft.rendered.text, self.externs)?;
        let is_checked = |id| findings.is_checked(id);
        let mut idle =
            IdleImpls::new(self.program, self.resolver, &best.selection, is_checked, &symbols);
        for _ in 0..IMPL_ROUNDS {
            let (selection, _) = self.select(findings, best, idle.ids())?;
            let candidate = self.try_out(selection, Witness::check)?;
            if candidate.diagnostics.succeeded {
                let mut smaller =
                    self.remove_dead_code(candidate, findings, &Vec::from_iter(idle.ids()))?;
                if findings.hides_code_in(&smaller.selection) {
                    let note = "to make it fit, impls that this machine does not need were removed; \
                                code for other platforms might need them to compile";
                    smaller.draft.notes.push(note.to_owned());
                }
                return Ok(self.stands(&smaller.draft.rendered.text).then_some(smaller));
            }
            if !idle.spare_for(&candidate.diagnostics) {
                break;
            }
        }
        Ok(None)
    }

    fn stands(&self, text: &Arc<Text>) -> bool {
        matches!(
            self.witness.examine(text, self.externs, self.migrated),
            Ok(Verdict::Stands { .. })
        )
    }

    fn select(
        &mut self,
        findings: &Findings<'_>,
        best: &Candidate,
        idle: impl Iterator<Item = ItemId>,
    ) -> Result<(Selection, FxHashSet<ItemId>)> {
        let left_out: FxHashSet<_> =
            findings.removable(&best.selection).into_iter().chain(idle).collect();
        Ok((select(self.program, self.resolver, self.keep, &left_out)?, left_out))
    }

    fn try_out(&mut self, selection: Selection, compile: Compile<'a>) -> Result<Candidate> {
        let draft = Draft::of(self.program, self.resolver, &selection, &self.allowed_lints)?;
        let diagnostics = compile(self.witness, &draft.rendered.text, self.externs)?;
        Ok(Candidate { draft, diagnostics, selection, left_out: FxHashSet::default() })
    }
}

/// The sizes of a bundle at which more than dead code is removed from it.
pub(super) fn crowded_sizes(project: &Project) -> Range<usize> {
    fit::comfortable_size(project).map_or(USUAL_SIZES, |it| it..usize::MAX)
}

/// Spares the removed items that the errors in `diagnostics` name, and returns whether there were any.
/// Such errors come from dead code that cannot be removed and that refers to other dead code.
fn spare_what_is_missed(findings: &mut Findings<'_>, diagnostics: &Diagnostics) -> bool {
    let text = &diagnostics.text.content;
    let line_of = |bytes: Range<usize>| {
        let start = text.get(..bytes.start)?.rfind('\n').unwrap_or(0);
        text.get(start..bytes.end)
    };
    let pointed_at = diagnostics.errors().flat_map(Diagnostics::subjects).filter_map(line_of);
    let quoted = diagnostics.errors().flat_map(|it| it.message.split('`').skip(1).step_by(2));
    let words = pointed_at
        .chain(quoted)
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| findings.spare(word)).count() > 0
}
