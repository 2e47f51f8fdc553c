//! Code that may mean something else in another edition, and how sente refuses it.

use crate::base::edition::Edition;
use crate::base::error::Error;
use crate::base::text::Place;
use crate::stages::project::{CrateId, Project};
use crate::stages::sources::Program;

/// The difference that nearly all code is suspected of, and that nearly never has an effect.
pub(super) const TAIL: &str = "when a block drops the temporaries of its last expression";

/// A construct that may mean something else in another edition.
pub(crate) struct Suspect {
    pub(super) what: &'static str,
    pub(super) place: Option<Place>,
}

impl Suspect {
    /// Whether it is only a [`TAIL`], which is weak evidence.
    pub fn is_faint(&self) -> bool {
        self.what == TAIL
    }

    pub fn refusal(self, program: &Program<'_>, krate: CrateId) -> Error {
        let label = format!("they may differ on {}", self.what);
        Error::new(mismatch(program.project, krate, program.edition(krate)))
            .label(self.place, &label, true)
    }
}

/// The start of every refusal to migrate `krate`.
pub(crate) fn mismatch(project: &Project, krate: CrateId, own: Edition) -> String {
    let (package, bundle) = (&project[krate].package, project.edition);
    format!("`{package}` is written in edition {own}, and the bundle in edition {bundle}")
}
