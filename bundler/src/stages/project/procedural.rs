//! Having Cargo build a procedural macro crate as the project does.

use std::sync::{Arc, OnceLock};

use cargo_metadata::PackageId;

use super::script::Build;
use crate::base::error::Result;
use crate::host::cargo::{Goal, Packages, Reports, Requirement, Unit};

/// The package of a procedural macro crate. It is built only when that is asked for.
pub(crate) struct MacroPackage {
    pub(super) id: PackageId,
    pub(super) dependencies: Packages,
    pub(super) build: Arc<Build>,
    /// The package with its features, if it does the same when it is built alone.
    pub(super) alone: Option<Requirement>,
    pub(super) unit: OnceLock<Result<Unit>>,
}

impl MacroPackage {
    /// The crate as `cargo build --release` compiles it.
    pub fn unit(&self) -> Result<&Unit> {
        let Build { folder, arguments, .. } = &*self.build;
        let in_project =
            || Reports::macros_in_project(folder, arguments, &self.id, &self.dependencies);
        let compile = || self.compile_alone().map_or_else(in_project, Ok);
        self.unit.get_or_init(compile).as_ref().map_err(Clone::clone)
    }

    fn compile_alone(&self) -> Option<Unit> {
        const NAME: &str = "macros";
        self.build.alone(NAME, self.alone.as_ref()?, Goal::Release).ok()?.unit(NAME).ok()
    }
}
