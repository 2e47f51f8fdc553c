//! Deciding what a file lacks, and which of its pasted modules change for that.
//!
//! A module that nobody has edited is written anew, with all that it had and what it gains. That
//! also moves it up from an older release, if today's code needs it. An edited one is only added to.

mod write;

use std::collections::BTreeSet;

use super::contents::{Contents, modules_of};
use super::copies::Copies;
use super::file::{Edit, File};
use super::uses::Uses;
use crate::error::Result;
use crate::project::CrateId;
use crate::prune::Selection;
use crate::snippet::docs;
use crate::snippet::library::{Export, Library};
use crate::snippet::paste::Request;
use crate::sources::{ItemId, Kind};
use crate::text::Builder;

pub(super) struct Plan<'a> {
    library: &'a Library<'a>,
    file: &'a File<'a>,
    /// The user's code outside the pasted modules, if it parses.
    own: Option<&'a Uses<'a>>,
    copies: Copies<'a>,
    request: Request,
    /// The crates whose unedited copies give way to a new module.
    rewritten: BTreeSet<CrateId>,
}

impl<'a> Plan<'a> {
    /// A plan that merges the modules that are there twice, and restores what one needs of another.
    /// `pasted` is what [`read_pasted`](super::copies::read_pasted) gave.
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

    /// Asks for `export` without its docs. Of a module, that is no more than its braces.
    fn keep(&mut self, export: &Export) {
        self.request.kept.extend(&export.route);
        self.request.used.insert(export.item);
    }

    /// Asks for each type in the interface of `items` that the file has without a wanted method.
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

    /// The edits that carry out the plan, and the modules that they add or change.
    pub fn edits(mut self) -> Result<(Vec<Edit>, Vec<String>)> {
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

    /// Asks for what ties `selection` to the file's modules. Returns whether there is any.
    fn join_up(&mut self, selection: &Selection) -> bool {
        let library = self.library;
        let will_have = |id: ItemId| selection.keeps(id) || self.copies.has(id);
        // The file may have a trait and gain a type that implements it, or the other way round.
        let impls = library.impls.iter().filter(|it| {
            let mut parts = it.types.iter().copied().chain(it.of);
            it.of.is_some()
                && !will_have(it.id)
                && parts.all(|id| will_have(id) && library.is_documented(id))
        });
        // An older release may define, in one crate, what is now another's and only exported there.
        let moved = library.exports.iter().filter(|it| {
            selection.keeps(it.item) && !self.copies.has(it.item) && self.copies.has_all(&it.route)
        });
        let moved = moved.flat_map(|it| &it.route).copied().filter(|&id| !selection.keeps(id));
        let wanted: Vec<_> = impls.map(|it| it.id).chain(moved).collect();
        let before = self.request.kept.len();
        self.request.kept.extend(wanted);
        self.request.kept.len() > before
    }

    /// Whether the file has an unedited copy of `krate` that cannot stand in for `new`.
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
                // A block of methods comes with its methods.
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
