//! What to try when rustc rejects a bundle, as one list.
//!
//! Pruning and the search for edition differences both guess from syntax. When the bundle does not
//! compile, one of them may have guessed wrong, so each attempt guesses less than the one before.
//! Nearly every solution that compiles at all ends with the first.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::Draft;
use super::pipeline::Pipeline;
use crate::base::error::{Error, Result};
use crate::host::rustc::Compiler;
use crate::stages::project::CrateId;
use crate::stages::prune::Keep;
use crate::stages::sources::Rewritten;

/// Which of the crates of another edition are migrated to the bundle's.
#[derive(Clone, Copy)]
enum Migrate {
    /// Those that have code on which the editions may differ.
    Suspects,
    All,
}

/// In the order in which they are tried. Each is one [`Pipeline::checked`].
const ATTEMPTS: [(Keep, Migrate); 6] = [
    (Keep::Reached, Migrate::Suspects),
    (Keep::Reached, Migrate::All),
    (Keep::Inferable, Migrate::Suspects),
    (Keep::Inferable, Migrate::All),
    (Keep::Everything, Migrate::Suspects),
    (Keep::Everything, Migrate::All),
];

/// The bundle of the first attempt that rustc accepts, or else the most telling error.
pub(crate) fn first_that_compiles(
    mut pipeline: Pipeline<'_>,
    compiler: &Compiler,
) -> Result<Draft> {
    let mut failures = Failures::default();
    for (keep, migrate) in ATTEMPTS {
        if keep != pipeline.keep {
            if !pipeline.has_libraries() || !failures.did_not_compile(Keep::Reached) {
                break;
            }
            if failures.0.contains_key(&keep) {
                continue;
            }
            match Pipeline::keeping(pipeline.program.project, keep, &Rewritten::new()) {
                Ok(fuller) => pipeline = fuller,
                Err(error) => {
                    failures.record(keep, BTreeSet::new(), error);
                    continue;
                }
            }
        }
        let crates = match migrate {
            Migrate::Suspects => pipeline.suspect_crates(),
            Migrate::All => pipeline.foreign_crates(),
        };
        if failures.rule_out(keep, &crates) {
            continue;
        }
        match pipeline.checked(compiler, &crates) {
            Ok(draft) => return Ok(failures.explain(keep, draft)),
            Err(error) => failures.record(keep, crates, error),
        }
    }
    Err(failures.most_telling(Keep::Everything).clone())
}

/// For each amount that was kept, the last attempt that failed.
#[derive(Default)]
struct Failures(BTreeMap<Keep, Failure>);

struct Failure {
    migrated: BTreeSet<CrateId>,
    error: Error,
}

impl Failures {
    fn record(&mut self, keep: Keep, migrated: BTreeSet<CrateId>, error: Error) {
        self.0.insert(keep, Failure { migrated, error });
    }

    /// Whether the bundle failed to compile, as opposed to being refused.
    fn did_not_compile(&self, keep: Keep) -> bool {
        self.0.get(&keep).is_some_and(|failure| failure.error.is_compile_error())
    }

    /// Whether an attempt is pointless: it has been made, or the one before it was refused.
    fn rule_out(&self, keep: Keep, crates: &BTreeSet<CrateId>) -> bool {
        self.0.get(&keep).is_some_and(|it| it.migrated == *crates || !it.error.is_compile_error())
    }

    /// Adds to a bundle that keeps everything a note on why it is so large.
    fn explain(&self, keep: Keep, mut draft: Draft) -> Draft {
        if keep == Keep::Everything {
            let cause = self.most_telling(Keep::Inferable);
            draft.notes.push(format!(
                "the libraries are bundled whole, as the pruned ones did not compile: {cause}"
            ));
        }
        draft
    }

    /// Of the attempts that kept at most `keep`, the error with the fewest messages. A smaller
    /// bundle may have errors that pruning caused, and a fuller one those of code that the solution
    /// never reaches.
    fn most_telling(&self, keep: Keep) -> &Error {
        let counts = |&(&keep, failure): &(&Keep, &Failure)| {
            keep == Keep::Reached || failure.error.is_compile_error()
        };
        let errors = self.0.range(..=keep).filter(counts).map(|(_, failure)| &failure.error);
        errors.min_by_key(|error| error.count()).expect("the first attempt has failed")
    }
}
