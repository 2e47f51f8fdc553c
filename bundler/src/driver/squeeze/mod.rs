//! Cutting into the libraries' code, when pruning and minifying cannot make a bundle fit.
//!
//! Each step gives up code that only another machine could need. Such a machine then fails to build
//! the bundle, and so cannot give a wrong answer.

mod hollow;
mod narrow;
mod trim;

use std::sync::Arc;

use super::witness::Witness;
use crate::base::error::Result;
use crate::base::text::Text;
use crate::host::rustc::Externs;
use crate::stages::link::{Layout, Linked, link};
use crate::stages::project::CrateId;
use crate::stages::prune::{Findings, Selection};
use crate::stages::render::render;
use crate::stages::resolve::Resolver;
use crate::stages::sources::{Program, Rewritten};

#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) enum Step {
    /// Leave out the code for platforms that no judge has.
    Narrow,
    /// Empty the functions that never run.
    Hollow,
    /// Leave out hints, idle bounds and the like.
    Trim,
    /// Replace the macro calls that make items by those items, which can then go one by one.
    Expand,
}

impl Step {
    /// In the order in which they are taken. Expanding gives the others more to work on.
    pub const ALL: [Self; 7] = [
        Self::Narrow,
        Self::Hollow,
        Self::Trim,
        Self::Expand,
        Self::Narrow,
        Self::Hollow,
        Self::Trim,
    ];

    pub fn note(self) -> Option<&'static str> {
        match self {
            Self::Narrow => {
                Some("to make it fit, the bundle has code only for x86-64 on Linux and Windows")
            }
            Self::Hollow => Some(
                "to make it fit, functions that never run on this machine were emptied; \
                 it would fail to link on a platform that calls one",
            ),
            Self::Trim | Self::Expand => None,
        }
    }
}

/// A selection that compiles, and what rustc has said about it.
pub(super) struct Squeezer<'a> {
    pub program: &'a Program<'a>,
    pub resolver: &'a Resolver,
    pub selection: &'a Selection,
    /// The bundle that it gives.
    pub text: &'a Arc<Text>,
    pub findings: &'a Findings<'a>,
    pub witness: &'a Witness<'a>,
    pub externs: &'a Externs,
}

impl Squeezer<'_> {
    /// The kept part of each crate after `step`, or `None` if that has nothing to take away.
    pub fn take(&self, step: Step) -> Result<Option<Rewritten>> {
        match step {
            Step::Narrow => self.narrow(),
            Step::Hollow => self.hollow(),
            Step::Trim => self.trim(),
            Step::Expand => self.crates(|_, _| {}).map(Some),
        }
    }

    /// The kept part of each crate as a crate of its own, with what `amend` adds to its edits.
    fn crates(&self, mut amend: impl FnMut(CrateId, &mut Linked)) -> Result<Rewritten> {
        let Self { program, resolver, selection, .. } = *self;
        let alone = |krate| {
            let layout = Layout::Alone(krate);
            let mut linked = link(program, resolver, selection, layout)?;
            amend(krate, &mut linked);
            Ok((krate, (render(program, selection, &linked, layout).text, program.edition(krate))))
        };
        selection.crates(program).into_iter().map(alone).collect()
    }
}
