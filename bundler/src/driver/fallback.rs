//! What to try when rustc rejects a bundle, or finds that it differs from the project, as one list.
//!
//! Pruning guesses from names, and a crate of another edition is first taken as it is. When a bundle
//! fails, one of those guesses may be wrong, so each attempt guesses less than the one before.
//! Nearly every solution that compiles at all ends with the first.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::Draft;
use super::migrate::mismatch;
use super::pipeline::Pipeline;
use super::witness::{Verdict, Witness};
use crate::base::error::{Error, Result};
use crate::stages::link::in_own_names;
use crate::stages::project::CrateId;
use crate::stages::prune::Keep;
use crate::stages::sources::Rewritten;

/// Whether the crates of another edition are migrated to the bundle's.
#[derive(Clone, Copy)]
enum Migrate {
    /// The bundle then has to compile to just the project's code.
    None,
    All,
}

/// In the order in which they are tried. Each is one [`Pipeline::checked`].
const ATTEMPTS: [(Keep, Migrate); 6] = [
    (Keep::Reached, Migrate::None),
    (Keep::Reached, Migrate::All),
    (Keep::Inferable, Migrate::None),
    (Keep::Inferable, Migrate::All),
    (Keep::Everything, Migrate::None),
    (Keep::Everything, Migrate::All),
];

/// The bundle of the first attempt that `witness` lets stand, or else the most telling error.
pub(crate) fn first_that_stands(
    mut pipeline: Pipeline<'_>,
    witness: &Witness<'_>,
) -> Result<Draft> {
    let mut failures = Failures::default();
    for (keep, migrate) in ATTEMPTS {
        if keep != pipeline.keep {
            if !pipeline.has_libraries() || failures.is_refused(Keep::Reached) {
                break;
            }
            if failures.is_refused(keep) {
                continue;
            }
            match Pipeline::keeping(pipeline.program.project, keep, &Rewritten::new()) {
                Ok(fuller) => pipeline = fuller,
                Err(error) => {
                    failures.record(keep, BTreeSet::new(), Failure { kind: Kind::Refused, error });
                    continue;
                }
            }
        }
        let crates = match migrate {
            Migrate::None => BTreeSet::new(),
            Migrate::All => pipeline.foreign_crates(),
        };
        if failures.is_refused(keep) || failures.tried.contains(&(keep, crates.clone())) {
            continue;
        }
        match attempt(&pipeline, witness, &crates) {
            Ok(Some(mut draft)) => {
                draft.recipe.take_if(|_| !failures.tried.is_empty() || !crates.is_empty());
                draft.is_fuller = keep != Keep::Reached;
                return Ok(failures.explain(keep, draft));
            }
            Ok(None) => {}
            Err(Failure { kind, error }) => {
                let error = error.reworded(|text| in_own_names(pipeline.program.project, text));
                failures.record(keep, crates, Failure { kind, error });
            }
        }
    }
    let error = failures.most_telling(Keep::Everything).clone();
    if error.is_compile_error() && witness.has_compiled_the_project() {
        let (project, foreign) = (pipeline.program.project, pipeline.foreign_crates());
        let editions = foreign.iter().take(3).map(|&id| mismatch(project, id, project[id].edition));
        let note = "the project compiles, so this comes from putting its crates in one file, where \
                    they have one edition and see each other's impls";
        return Err(error.note(note).notes(&editions.collect::<Vec<_>>()));
    }
    Err(error)
}

/// `None` if the bundle compiles, but a later attempt has to migrate more crates.
fn attempt(
    pipeline: &Pipeline<'_>,
    witness: &Witness<'_>,
    crates: &BTreeSet<CrateId>,
) -> Result<Option<Draft>, Failure> {
    let mut draft = pipeline.checked(witness, crates)?;
    // With no project to compare with, only the lints of a migration vouch for another edition.
    if *crates != pipeline.foreign_crates() && witness.is_blind() {
        return Ok(None);
    }
    let doubt = draft.doubt.take();
    match witness.examine(&draft.rendered.text, pipeline.provided()?, &draft.migrated)? {
        Verdict::Stands { notes } => {
            draft.recipe.take_if(|_| !notes.is_empty());
            draft.notes.extend(notes);
        }
        Verdict::Differs(error) => {
            return Err(Failure { kind: Kind::Differs, error: doubt.unwrap_or(error) });
        }
    }
    doubt.filter(|_| witness.is_blind()).map_or(Ok(Some(draft)), |doubt| Err(doubt.into()))
}

#[derive(Default)]
struct Failures {
    tried: BTreeSet<(Keep, BTreeSet<CrateId>)>,
    /// For each amount that was kept, the last failure of the weightiest kind.
    worst: BTreeMap<Keep, Failure>,
}

struct Failure {
    kind: Kind,
    error: Error,
}

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Kind {
    DoesNotCompile,
    Differs,
    /// Trying again with as much kept is pointless.
    Refused,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let kind = if error.is_compile_error() { Kind::DoesNotCompile } else { Kind::Refused };
        Self { kind, error }
    }
}

impl Failures {
    fn record(&mut self, keep: Keep, migrated: BTreeSet<CrateId>, failure: Failure) {
        self.tried.insert((keep, migrated));
        if self.worst.get(&keep).is_none_or(|earlier| earlier.kind <= failure.kind) {
            self.worst.insert(keep, failure);
        }
    }

    fn is_refused(&self, keep: Keep) -> bool {
        self.worst.get(&keep).is_some_and(|failure| failure.kind == Kind::Refused)
    }

    /// Adds to a bundle that keeps everything a note on why it is so large.
    fn explain(&self, keep: Keep, mut draft: Draft) -> Draft {
        if keep == Keep::Everything {
            let cause = self.most_telling(Keep::Inferable);
            let how = if cause.is_compile_error() { "did not compile" } else { "would not do" };
            draft.notes.push(format!(
                "the libraries are bundled whole, as the pruned ones {how}: {cause}"
            ));
        }
        draft
    }

    /// Of the attempts that kept at most `keep`, the error with the fewest messages. A smaller
    /// bundle may have errors that pruning caused, and a fuller one those of code that the solution
    /// never reaches.
    fn most_telling(&self, keep: Keep) -> &Error {
        let counts = |&(&keep, failure): &(&Keep, &Failure)| {
            keep == Keep::Reached || failure.kind != Kind::Refused
        };
        let errors = self.worst.range(..=keep).filter(counts).map(|(_, failure)| &failure.error);
        errors.min_by_key(|error| error.count()).expect("an attempt has failed")
    }
}
