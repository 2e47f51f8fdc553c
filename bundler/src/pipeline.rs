//! The stages in order, and what to do when the compiler objects.

use std::collections::BTreeSet;
use std::path::PathBuf;

use rustc_hash::FxHashSet;

use crate::Edition;
use crate::carry::{self, Carrier};
use crate::error::{Error, Result};
use crate::fit;
use crate::link::{Layout, link};
use crate::project::{CrateId, Project, SOLUTION};
use crate::prune::{Keep, Selection, select};
use crate::render::{Rendered, render};
use crate::shrink::Shrinker;
use crate::sources::resolve::Resolver;
use crate::sources::{self, ItemId, Program, Rewritten};
use crate::verify::{Compiler, Externs};

/// Parsers and resolvers recurse, within the limits on nesting. Only what is used gets mapped.
const STACK: usize = if usize::BITS < 64 { 256 << 20 } else { 1 << 30 };

/// Runs `work` on a thread with enough stack for any input within the limits.
pub(crate) fn with_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work);
        let thread =
            thread.map_err(|error| Error::new(format!("cannot start a thread: {error}")))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// A bundle before minifying and licence notices.
pub(crate) struct Draft {
    pub rendered: Rendered,
    pub notes: Vec<String>,
    /// The files that `include_str!` and `include_bytes!` name.
    pub included: Vec<PathBuf>,
    /// The crates left to the judge that it uses.
    pub provided: BTreeSet<CrateId>,
    /// Imports that have to stay, whatever rustc says of them.
    pub repeated: BTreeSet<ItemId>,
}

impl Draft {
    pub fn of(
        program: &Program<'_>,
        resolver: &Resolver,
        selection: &Selection,
        layout: Layout,
        allowed_lints: &BTreeSet<String>,
    ) -> Result<Self> {
        let mut linked = link(program, resolver, selection, layout)?;
        linked.allowed_lints.extend(allowed_lints.iter().cloned());
        let rendered = render(program, selection, &linked, layout);
        if program.ids().any(|id| program[id].is_library && program[id].krate == SOLUTION) {
            let note =
                "near the judge's limit, the pasted modules lose their comments and unused code";
            linked.notes.insert(note.to_owned());
        }
        Ok(Self {
            rendered,
            included: linked.included,
            notes: linked.notes.into_iter().collect(),
            provided: selection.provided.clone(),
            repeated: linked.repeated,
        })
    }
}

/// The sources of a project, and the first selection from them.
pub(crate) struct Pipeline<'p> {
    pub program: Program<'p>,
    resolver: Resolver,
    selection: Selection,
    keep: Keep,
    /// Lints that the libraries turned out to trip.
    allowed_lints: BTreeSet<String>,
}

impl<'p> Pipeline<'p> {
    pub fn new(project: &'p Project, rewritten: &Rewritten, keep: Keep) -> Result<Self> {
        let program = sources::load(project, rewritten)?;
        let resolver = Resolver::new(&program);
        let selection = select(&program, &resolver, keep, &FxHashSet::default())?;
        // Edition 2024 denies what earlier ones only warn of.
        let was_older = selection.crates(&program).into_iter().any(|id| {
            id != SOLUTION
                && project[id].edition < Edition::E2024
                && project[id].also_editions.is_empty()
        });
        let denied_now =
            (was_older && project.edition >= Edition::E2024).then(|| "static_mut_refs".to_owned());
        let allowed_lints = denied_now.into_iter().collect();
        let mut pipeline = Self { program, resolver, selection, keep, allowed_lints };
        pipeline.prune_pastes()?;
        Ok(pipeline)
    }

    /// Near the judge's limit, selects again from the modules that are pasted in the solution.
    fn prune_pastes(&mut self) -> Result<()> {
        let pastes = self.program.pastes()?;
        if !pastes.is_empty()
            && let Some(limit) = fit::comfortable_size(self.program.project)
            && self.draft(Layout::Bundle)?.rendered.text.content.len() > limit
        {
            self.program.treat_as_libraries(&pastes);
            self.selection =
                select(&self.program, &self.resolver, self.keep, &FxHashSet::default())?;
        }
        Ok(())
    }

    /// The output of the first selection.
    pub fn draft(&mut self, layout: Layout) -> Result<Draft> {
        Draft::of(&self.program, &self.resolver, &self.selection, layout, &self.allowed_lints)
    }

    /// The bundle that can be made without a compiler.
    pub fn unchecked(mut self) -> Result<Draft> {
        let foreign = carry::foreign(&self.program, &self.selection);
        let mut suspects =
            carry::suspects(&self.program, &self.selection, |id| foreign.contains(&id));
        if let Some((krate, suspect)) = suspects.pop_first() {
            return Err(suspect
                .refusal(&self.program, krate)
                .help("leave out `--no-check`, so that the compiler can carry it over"));
        }
        self.draft(Layout::Bundle)
    }

    /// The smallest bundle that rustc accepts. If none does, the errors of the fullest one.
    pub fn checked(self, compiler: &Compiler<'_>) -> Result<Draft> {
        let project = self.program.project;
        let is_alone = self.program.ids().all(|id| !self.program[id].is_library);
        let mut first = match self.attempt(compiler) {
            Err(error) if error.is_compile_error() && !is_alone => error,
            result => return result,
        };
        for (keep, how) in
            [(Keep::Inferable, None), (Keep::Everything, Some("the libraries are bundled whole"))]
        {
            match Self::new(project, &Rewritten::new(), keep)
                .and_then(|more| more.attempt(compiler))
            {
                Ok(mut draft) => {
                    draft.notes.extend(
                        how.map(|how| {
                            format!("{how}, as the pruned ones did not compile: {first}")
                        }),
                    );
                    return Ok(draft);
                }
                // Parts that the solution never reaches may have faults of their own.
                Err(error) if error.is_compile_error() && error.count() < first.count() => {
                    first = error
                }
                Err(_) => {}
            }
        }
        Err(first)
    }

    fn attempt(mut self, compiler: &Compiler<'_>) -> Result<Draft> {
        let externs = Externs::build(compiler, &self.selection.provided)?;
        let foreign = carry::foreign(&self.program, &self.selection);
        let is_foreign = |id| foreign.contains(&id);
        self.carrier(compiler, &externs).check_exported_macros(&foreign)?;
        let suspects: BTreeSet<_> =
            carry::suspects(&self.program, &self.selection, is_foreign).into_keys().collect();
        let result = if suspects.is_empty() {
            self.shrink(compiler, &externs)
        } else {
            self.carry(compiler, &externs, &suspects)
                .and_then(|mut it| it.shrink(compiler, &externs))
        };
        match result {
            Err(error) if error.is_compile_error() && suspects != foreign => {
                self.carry(compiler, &externs, &foreign)?.shrink(compiler, &externs)
            }
            result => result,
        }
    }

    /// The pipeline of the same project, with `crates` moved to the bundle's edition.
    fn carry(
        &mut self,
        compiler: &Compiler<'_>,
        provided: &Externs,
        crates: &BTreeSet<CrateId>,
    ) -> Result<Self> {
        let rewritten = self.carrier(compiler, provided).carry(crates)?;
        Self::new(self.program.project, &rewritten, self.keep)
    }

    fn carrier<'a>(&'a mut self, compiler: &'a Compiler<'a>, provided: &'a Externs) -> Carrier<'a> {
        let Self { program, resolver, selection, .. } = self;
        Carrier { program, resolver, selection, compiler, provided }
    }

    /// Compiles the first selection, and then makes it as small as it can be.
    fn shrink(&mut self, compiler: &Compiler<'_>, externs: &Externs) -> Result<Draft> {
        let Self { program, resolver, selection, .. } = self;
        let allowed_lints = self.allowed_lints.clone();
        let mut shrinker =
            Shrinker { program, resolver, compiler, externs, keep: self.keep, allowed_lints };
        if self.keep == Keep::Everything {
            Ok(shrinker.compile(selection)?.draft)
        } else {
            shrinker.shrink(selection)
        }
    }
}
