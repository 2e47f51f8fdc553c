//! Having Cargo build a procedural macro crate as the project does.

use std::sync::{Arc, OnceLock};

use super::script::Build;
use crate::base::error::Result;
use crate::host::cargo::{Dependencies, Goal, Requirement, Unit};

/// The package of a procedural macro crate. It is built only when that is asked for.
pub(crate) struct MacroPackage {
    requirement: Requirement,
    build: Arc<Build>,
    unit: OnceLock<Result<Unit>>,
}

impl MacroPackage {
    pub(super) fn new(requirement: Requirement, build: Arc<Build>) -> Self {
        Self { requirement, build, unit: OnceLock::new() }
    }

    /// The crate as `cargo build --release` compiles it.
    pub fn unit(&self) -> Result<&Unit> {
        self.unit.get_or_init(|| self.compile()).as_ref().map_err(Clone::clone)
    }

    fn compile(&self) -> Result<Unit> {
        const NAME: &str = "macros";
        let dependencies = Dependencies {
            requirements: [(NAME, &self.requirement)].into(),
            folder: &self.build.folder,
            versions_of: Some(&self.build.root),
        };
        dependencies.build(Goal::Release)?.unit(NAME)
    }
}
