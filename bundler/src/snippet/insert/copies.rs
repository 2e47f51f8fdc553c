//! The modules that are pasted in a file, beside the crates that they are copies of.

use std::collections::{BTreeMap, BTreeSet};

use super::contents::{Contents, modules_of};
use super::file::File;
use super::uses::Uses;
use crate::base::error::{Error, Result};
use crate::base::text::Builder;
use crate::snippet::library::Library;
use crate::stages::project::{CrateId, Project, SOLUTION};
use crate::stages::sources::pasted::Pasted;
use crate::stages::sources::{ItemId, Program};

pub(super) struct Copies<'a> {
    program: &'a Program<'a>,
    originals: BTreeMap<CrateId, Contents<'a>>,
    all: Vec<PastedCopy<'a>>,
}

pub(super) struct PastedCopy<'a> {
    krate: CrateId,
    pub pasted: &'a Pasted,
    pub contents: Contents<'a>,
}

/// Reads the file's pasted modules under other names, so that their paths lead to the crates and
/// not to each other.
pub(super) fn read_pasted<'p>(project: &'p Project, file: &File<'_>) -> Result<Uses<'p>> {
    let mut code = Builder::default();
    for (index, pasted) in file.pasted.iter().enumerate() {
        code.push(&format!("mod copy_{index} "));
        code.append(file.source.copy(pasted.name + 1..pasted.tokens.end));
    }
    Uses::of(project, &code.finish())
}

impl<'a> Copies<'a> {
    /// The copies in `file`, given what [`read_pasted`] made of it.
    ///
    /// # Errors
    ///
    /// If two copies of one crate were edited, so that neither can be dropped.
    pub fn of(library: &'a Library<'a>, file: &'a File<'a>, pasted: &'a Uses<'a>) -> Result<Self> {
        let program = &library.program;
        let roots = program.roots.iter().filter(|&(&id, _)| id != SOLUTION);
        let originals = roots.map(|(&id, &root)| (id, Contents::of(program, root))).collect();
        let copy = |(pasted, contents): (&'a Pasted, _)| {
            let krate = program[library.at(pasted.krate.library)?.item].krate;
            Some(PastedCopy { krate, pasted, contents })
        };
        let all = file.pasted.iter().zip(modules_of(&pasted.library.program)).filter_map(copy);
        let copies = Self { program, originals, all: all.collect() };
        for krate in copies.repeated() {
            let mut edited = copies.of_crate(krate).map(|it| it.pasted).filter(|it| it.is_edited);
            if let (Some(first), Some(second)) = (edited.next(), edited.next()) {
                let place = |it: &Pasted| file.source.place(it.name..it.name + 1);
                let message = format!("two copies of `mod {}` were edited", first.krate.library);
                return Err(Error::new(message)
                    .at(place(second))
                    .label(place(first), "the first copy", false)
                    .help("delete one of them, and run this again"));
            }
        }
        Ok(copies)
    }

    /// The crates that are pasted more than once.
    pub fn repeated(&self) -> BTreeSet<CrateId> {
        let crates = self.all.iter().map(|copy| copy.krate);
        crates.filter(|&krate| self.of_crate(krate).count() > 1).collect()
    }

    pub fn of_crate(&self, krate: CrateId) -> impl Iterator<Item = &PastedCopy<'a>> {
        self.all.iter().filter(move |copy| copy.krate == krate)
    }

    /// What `krate` holds today.
    pub fn original(&self, krate: CrateId) -> &Contents<'a> {
        &self.originals[&krate]
    }

    /// Whether the file has the crates' item `id`, in any version.
    pub fn has(&self, id: ItemId) -> bool {
        let krate = self.program[id].krate;
        self.of_crate(krate).any(|it| it.contents.counterpart(self.original(krate), id).is_some())
    }

    pub fn has_all(&self, ids: &[ItemId]) -> bool {
        ids.iter().all(|&id| self.has(id))
    }
}
