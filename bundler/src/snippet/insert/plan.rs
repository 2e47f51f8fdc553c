//! Deciding what a file lacks, and which of its pasted modules change for that.
//!
//! A module that nobody has edited is written anew, with all that it had and what it gains. That
//! also moves it up from an older release, if today's code needs it. An edited one is only added to.

use std::collections::{BTreeMap, BTreeSet};

use super::super::docs;
use super::super::library::{Export, Library};
use super::super::paste::{Module, Request};
use super::contents::Contents;
use super::file::{Edit, File};
use super::graft::graft;
use super::uses::Uses;
use crate::error::{Error, Result};
use crate::project::{CrateId, Project, SOLUTION};
use crate::prune::Selection;
use crate::sources::pasted::Pasted;
use crate::sources::{ItemId, Kind, Program};
use crate::text::Builder;

pub(super) struct Plan<'a> {
    library: &'a Library<'a>,
    file: &'a File<'a>,
    /// The user's code outside the pasted modules, if it parses.
    own: Option<&'a Uses<'a>>,
    crates: BTreeMap<CrateId, Contents<'a>>,
    copies: Vec<Copy<'a>>,
    request: Request,
    /// The crates whose unedited copies give way to a new module.
    rewritten: BTreeSet<CrateId>,
}

/// A pasted module of the file.
struct Copy<'a> {
    krate: CrateId,
    pasted: &'a Pasted,
    contents: Contents<'a>,
}

/// Reads `modules`, under other names, so that their paths lead to the crates and not to each other.
pub(super) fn read_pasted<'p>(project: &'p Project, file: &File<'_>) -> Result<Uses<'p>> {
    let mut code = Builder::default();
    for (index, pasted) in file.pasted.iter().enumerate() {
        code.push(&format!("mod copy_{index} "));
        code.append(file.source.copy(pasted.name + 1..pasted.tokens.end));
    }
    Uses::of(project, &code.finish())
}

impl<'a> Plan<'a> {
    /// A plan that merges the modules that are there twice, and restores what one needs of another.
    /// `pasted` is what [`read_pasted`] gave.
    pub fn new(
        library: &'a Library<'a>,
        file: &'a File<'a>,
        own: Option<&'a Uses<'a>>,
        pasted: &'a Uses<'a>,
    ) -> Result<Self> {
        let program = &library.program;
        let roots = program.roots.iter().filter(|&(&id, _)| id != SOLUTION);
        let crates = roots.map(|(&id, &root)| (id, Contents::of(program, root))).collect();
        let copy = |(it, contents): (&'a Pasted, _)| {
            Some(Copy {
                krate: program[library.at(it.krate.library)?.item].krate,
                pasted: it,
                contents,
            })
        };
        let copies =
            file.pasted.iter().zip(modules_of(&pasted.library.program)).filter_map(copy).collect();
        let mut plan = Self {
            library,
            file,
            own,
            crates,
            copies,
            request: Request::default(),
            rewritten: BTreeSet::new(),
        };
        for krate in Vec::from_iter(plan.crates.keys().copied()) {
            if plan.copies_of(krate).count() > 1 {
                plan.check_one_is_edited_at_most(krate)?;
                plan.rewrite(krate);
            }
        }
        for export in pasted.exports().filter_map(|it| library.at(&it.path)) {
            if !plan.has_all(&export.route) {
                plan.keep(export);
            }
        }
        Ok(plan)
    }

    /// Asks for a crate or an item with its whole interface.
    pub fn add_named(&mut self, export: &Export) {
        let is_part = |it: &&Export| it.route.starts_with(&export.route);
        let parts: Vec<_> = self.library.exports.iter().filter(is_part).collect();
        if parts.iter().all(|part| self.has_all(&part.route)) {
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
                _ if self.has_all(&export.route) => {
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
        for &owner in interface
            .iter()
            .filter(|&&id| matches!(library.program[id].kind, Kind::Type { .. } | Kind::Trait))
        {
            let mut methods = library.members(owner);
            methods.retain(|id| {
                interface.contains(id) && library.program[*id].name().is_some_and(&is_wanted)
            });
            if self.has(owner) && !self.has_all(&methods) {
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
        let will_have = |id: ItemId| selection.keeps(id) || self.has(id);
        // The file may have a trait and gain a type that implements it, or the other way round.
        let impls = library.impls.iter().filter(|it| {
            let mut parts = it.types.iter().copied().chain(it.of);
            it.of.is_some()
                && !will_have(it.id)
                && parts.all(|id| will_have(id) && library.is_documented(id))
        });
        // An older release may define, in one crate, what is now another's and only exported there.
        let moved = library
            .exports
            .iter()
            .filter(|it| selection.keeps(it.item) && !self.has(it.item) && self.has_all(&it.route));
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
            && self.copies_of(krate).any(|it| !it.pasted.is_edited && falls_short(&it.contents))
    }

    /// Asks for all that the unedited copies of `krate` hold, so that a new module can replace them.
    fn rewrite(&mut self, krate: CrateId) {
        self.rewritten.insert(krate);
        let copies = self.copies.iter().filter(|it| it.krate == krate && !it.pasted.is_edited);
        for old in copies.map(|copy| &copy.contents) {
            for id in old.items() {
                let Some(today) = self.crates[&krate].counterpart(old, id) else { continue };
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

    fn write(
        &self,
        fresh: &[(CrateId, Contents<'_>)],
        modules: Vec<Module>,
    ) -> Result<(Vec<Edit>, Vec<String>)> {
        let (mut edits, mut changed, mut appended) = (Vec::new(), Vec::new(), Vec::new());
        for ((krate, new), Module { krate: carried, text }) in fresh.iter().zip(modules) {
            let (name, before) = (carried.library, edits.len() + appended.len());
            let (edited, mut unedited): (Vec<_>, Vec<_>) =
                self.copies_of(*krate).partition(|it| it.pasted.is_edited);
            let bytes = |copy: &Copy<'_>| self.file.source.extent(copy.pasted.tokens.clone());
            match (edited.first(), unedited.is_empty()) {
                (Some(old), _) => edits.extend(graft(self.file, name, &old.contents, new)?),
                (None, true) => {
                    self.check_name_is_free(name)?;
                    appended.push(text);
                }
                (None, false) if self.rewritten.contains(krate) => {
                    edits.push((bytes(unedited.remove(0)), text.trim_end().to_owned()));
                }
                (None, false) => continue,
            }
            edits.extend(unedited.into_iter().map(|copy| (bytes(copy), String::new())));
            changed.extend((edits.len() + appended.len() > before).then(|| name.to_owned()));
        }
        for (bytes, text) in &edits {
            if let Some(at) = self.file.captor(text, bytes.start)? {
                return Err(Error::new("new code in a pasted module would call this macro")
                    .at(self.file.source.place(at..at + 1))
                    .help("rename the macro, or move the pasted modules above it"));
            }
        }
        if !appended.is_empty() {
            edits.push(self.file.adding_modules(&appended.join("\n"))?);
        }
        Ok((edits, changed))
    }

    /// Refuses to add a module called `name` beside a module or an import of the user's.
    fn check_name_is_free(&self, name: &str) -> Result<()> {
        let source = &self.file.source;
        let is_module = |&at: &usize| source.matches(at, &["mod", name]);
        let module = source
            .trees(0..source.len())
            .find(is_module)
            .and_then(|at| source.place(at + 1..at + 2));
        let binder = self.own.and_then(|own| own.binder(name));
        let help = match binder.map(|item| &item.kind) {
            None if module.is_none() => return Ok(()),
            Some(Kind::Import(_)) => "remove this import, or rename it with `as`",
            _ => "rename it; or, if it is a paste that has lost its first line, delete it",
        };
        Err(Error::new(format!("cannot add `mod {name}`, as the file has a `{name}` of its own"))
            .at(module.or_else(|| binder?.place()))
            .help(help))
    }

    fn check_one_is_edited_at_most(&self, krate: CrateId) -> Result<()> {
        let mut edited = self.copies_of(krate).map(|it| it.pasted).filter(|it| it.is_edited);
        let (Some(first), Some(second)) = (edited.next(), edited.next()) else { return Ok(()) };
        let place = |it: &Pasted| self.file.source.place(it.name..it.name + 1);
        Err(Error::new(format!("two copies of `mod {}` were edited", first.krate.library))
            .at(place(second))
            .label(place(first), "the first copy", false)
            .help("delete one of them, and run this again"))
    }

    fn copies_of(&self, krate: CrateId) -> impl Iterator<Item = &Copy<'a>> {
        self.copies.iter().filter(move |copy| copy.krate == krate)
    }

    /// Whether the file has the crates' item `id`, in any version.
    fn has(&self, id: ItemId) -> bool {
        let krate = self.library.program[id].krate;
        self.copies_of(krate).any(|it| it.contents.counterpart(&self.crates[&krate], id).is_some())
    }

    fn has_all(&self, ids: &[ItemId]) -> bool {
        ids.iter().all(|&id| self.has(id))
    }
}

/// The modules at the top of the solution of `program`.
fn modules_of<'p>(program: &'p Program<'p>) -> impl Iterator<Item = Contents<'p>> {
    let items = program[program.roots[&SOLUTION]].children.iter();
    items
        .filter(|&&id| matches!(program[id].kind, Kind::Module))
        .map(|&id| Contents::of(program, id))
}
