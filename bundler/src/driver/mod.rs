//! Runs the stages, shows their output to rustc, and decides what to try next.

mod draft;
mod fallback;
mod fit;
pub(crate) mod lints;
mod migrate;
mod pipeline;
mod procedural;
pub(crate) mod provided;
mod recipe;
mod shrink;
mod squeeze;
mod unconfirmed;
mod witness;

pub(crate) use draft::Draft;
pub(crate) use fallback::first_that_stands;
pub(crate) use fit::fit;
pub(crate) use pipeline::Pipeline;
pub(crate) use recipe::{Recipe, library_code};
pub(crate) use witness::{Verdict, Witness};

use crate::base::error::Result;
use crate::host::rustc::Compiler;
use crate::stages::project::Project;

/// The compiler for `project`: that of its folder, with its judge's `cfg`.
pub(crate) fn compiler_for(project: &Project) -> Result<Compiler> {
    Compiler::new(project.working_folder(), project.judge.map_or(&[], |judge| judge.cfg.as_slice()))
}
