//! Deciding what a file lacks, and which of its pasted modules change for that.
//!
//! A module that nobody has edited is replaced by a fresh paste of its old items and the new ones.
//! That also upgrades a module from an older release, if the new items need the current code. A
//! module that was edited only has items inserted into it.

mod write;

use std::collections::BTreeSet;

use super::contents::{Contents, modules_of};
use super::copies::Copies;
use super::file::{File, FileEdit};
use super::uses::Uses;
use crate::base::error::Result;
use crate::base::text::Builder;
use crate::snippet::docs;
use crate::snippet::library::{Export, Library};
use crate::snippet::paste::Request;
use crate::stages::project::CrateId;
use crate::stages::prune::Selection;
use crate::stages::sources::{ItemId, Kind};

pub(super) struct Plan<'a> {
    library: &'a Library<'a>,
    file: &'a File<'a>,
    /// The user's code outside the pasted modules, if it parses.
    own: Option<&'a Uses<'a>>,
    copies: Copies<'a>,
    request: Request,
    /// The crates whose unedited copies are replaced by a fresh paste.
    rewritten: BTreeSet<CrateId>,
}

impl<'a> Plan<'a> {
    /// A plan that merges the modules that are there twice, and adds what one pasted module uses of
    /// another but the file lacks. `pasted` is what [`read_pasted`](super::copies::read_pasted)
    /// gave.
    pub fn new(
        library: &'a Library<'a>,
        file: &'a File<'a>,
        own: Option<&'a Uses<'a>>,
        pasted: &'a Uses<'a>,
    ) -> Result<Self> {
        let copies = Copies::of(library, file, pasted)?;
        let (request, rewritten) = Default::default();
        let mut plan = Self { library, file, own, copies, request, rewritten };
        plan.copies.repeated().into_iter().for_each(|krate| plan.rewrite(krate));
        for export in pasted.exports().filter_map(|it| library.at(&it.path)) {
            if !plan.copies.has_all(&export.route) {
                plan.keep(export);
            }
        }
        Ok(plan)
    }

    /// Asks for a crate or an item with its whole interface.
    pub fn add_named(&mut self, export: &Export) {
        let is_part = |it: &&Export| it.route.starts_with(&export.route);
        let parts: Vec<_> = self.library.exports.iter().filter(is_part).collect();
        if parts.iter().all(|part| self.copies.has_all(&part.route)) {
            self.add_methods(parts.iter().map(|part| part.item), |_| true);
        } else {
            self.request.add(self.library, export);
        }
    }

    /// Asks for what the user's code refers to.
    pub fn add_used(&mut self, uses: &Uses<'_>) {
        let (library, words) = (self.library, uses.words());
        for export in uses.exports().filter_map(|it| library.at(&it.path)) {
            match library.program[export.item].kind {
                _ if self.copies.has_all(&export.route) => {
                    self.add_methods([export.item], |name| words.contains(name));
                }
                Kind::Module => self.keep(export),
                _ => self.request.add(library, export),
            }
        }
    }

    /// Asks for `export` without its docs. For a module, this asks for none of its contents.
    fn keep(&mut self, export: &Export) {
        self.request.kept.extend(&export.route);
        self.request.used.insert(export.item);
    }

    /// Asks again for each type or trait in the interface of `items` that the file already has, but
    /// without one of the methods that `is_wanted`.
    fn add_methods(
        &mut self,
        items: impl IntoIterator<Item = ItemId>,
        is_wanted: impl Fn(&str) -> bool,
    ) {
        let (library, interface) = (self.library, self.library.interface(items));
        let has_methods =
            |&&id: &&ItemId| matches!(library.program[id].kind, Kind::Type { .. } | Kind::Trait);
        for &owner in interface.iter().filter(has_methods) {
            let mut methods = library.members(owner);
            methods.retain(|id| {
                interface.contains(id) && library.program[*id].name().is_some_and(&is_wanted)
            });
            if self.copies.has(owner) && !self.copies.has_all(&methods) {
                self.request.used.insert(owner);
                self.request.kept.extend(methods);
            }
        }
    }

    /// The edits for the plan, and the names of the modules that they add or change.
    pub fn edits(mut self) -> Result<(Vec<FileEdit>, Vec<String>)> {
        let project = self.library.program.project;
        loop {
            let selection = self.library.select(&self.request)?;
            if self.join_up(&selection) {
                continue;
            }
            let modules = self.library.modules(&selection, &self.request.documented)?;
            let text = String::from_iter(modules.iter().map(|module| module.text.as_str()));
            let parsed = Library::named_in(project, Builder::from(text).finish())?;
            let crates = selection.crates(&self.library.program);
            let fresh: Vec<_> = crates.into_iter().zip(modules_of(&parsed.program)).collect();
            let outgrown = fresh.iter().filter(|(krate, new)| self.has_outgrown(*krate, new));
            match Vec::from_iter(outgrown.map(|&(krate, _)| krate))[..] {
                [] => return self.write(&fresh, modules),
                ref crates => crates.iter().for_each(|&krate| self.rewrite(krate)),
            }
        }
    }

    /// Asks for the impls and re-exports that are needed only because `selection` and the file's
    /// modules will be together. Returns whether it added any.
    fn join_up(&mut self, selection: &Selection) -> bool {
        let library = self.library;
        let will_have = |id: ItemId| selection.keeps(id) || self.copies.has(id);
        // The file may have a trait and gain a type that implements it, or the other way round.
        let impls = library.impls.iter().filter(|it| {
            let mut parts = it.types.iter().copied().chain(it.of);
            it.of.is_some()
                && !will_have(it.id)
                && parts.all(|id| will_have(id) && library.has_public_path(id))
        });
        // An item may have moved to another crate since an older release, and be only re-exported
        // from its old one. The file's old definition then has to give way to the re-export.
        let moved = library.exports.iter().filter(|it| {
            selection.keeps(it.item) && !self.copies.has(it.item) && self.copies.has_all(&it.route)
        });
        let moved = moved.flat_map(|it| &it.route).copied().filter(|&id| !selection.keeps(id));
        let wanted: Vec<_> = impls.map(|it| it.id).chain(moved).collect();
        let before = self.request.kept.len();
        self.request.kept.extend(wanted);
        self.request.kept.len() > before
    }

    /// Whether the file has an unedited copy of `krate` that lacks an item of `new`, or has
    /// different code for one.
    fn has_outgrown(&self, krate: CrateId, new: &Contents<'_>) -> bool {
        let falls_short = |old: &Contents<'_>| {
            new.items().any(|id| old.counterpart(new, id).is_none() || old.has_variant_of(new, id))
        };
        !self.rewritten.contains(&krate)
            && self
                .copies
                .of_crate(krate)
                .any(|it| !it.pasted.is_edited && falls_short(&it.contents))
    }

    /// Asks for all that the unedited copies of `krate` hold, so that a new module can replace them.
    fn rewrite(&mut self, krate: CrateId) {
        self.rewritten.insert(krate);
        let copies = self.copies.of_crate(krate).filter(|it| !it.pasted.is_edited);
        for old in copies.map(|copy| &copy.contents) {
            for id in old.items() {
                let Some(today) = self.copies.original(krate).counterpart(old, id) else {
                    continue;
                };
                // An inherent impl is not asked for by itself: it is kept if one of its methods is.
                if !matches!(old.program[id].kind, Kind::Impl { of: None, .. }) {
                    self.request.kept.insert(today);
                }
                if !docs::markdown(old.program, id).is_empty() {
                    self.request.documented.insert(today);
                }
            }
        }
    }
}
