//! From the items that are asked for to the text of their modules.

use std::collections::BTreeSet;

use super::docs;
use super::library::{Export, Library};
use crate::base::error::Result;
use crate::base::text::Builder;
use crate::base::tokens::Source;
use crate::catalog;
use crate::stages::link::{Edit, Layout, link};
use crate::stages::prune::{Selection, select_for_paste};
use crate::stages::render::render;
use crate::stages::sources::{ItemId, Kind, pasted};

/// What a paste is to hold, beside whatever that needs to compile.
#[derive(Clone, Default)]
pub(super) struct Request {
    /// The items to paste with their interface: the types in their signatures, and the methods and
    /// impls of those types.
    pub used: BTreeSet<ItemId>,
    /// The items to paste without their interface.
    pub kept: BTreeSet<ItemId>,
    /// The items whose doc comments stay, without the examples.
    pub documented: BTreeSet<ItemId>,
}

/// A crate, or a part of one, as a module.
pub(super) struct Module {
    pub krate: &'static catalog::CatalogCrate,
    /// Starts with the line by which sente recognises a paste, and ends with a line break.
    pub text: String,
}

impl Request {
    /// Adds `export`, whole and with its doc comments.
    pub fn add(&mut self, library: &Library<'_>, export: &Export) {
        let program = &library.program;
        self.kept.extend(&export.route);
        if matches!(program[export.item].kind, Kind::Module) {
            let inside = program.descendants(export.item);
            let impls = library.impls.iter().filter(|it| inside.contains(&it.id));
            self.used
                .extend(impls.filter_map(|it| it.of).filter(|&of| library.has_public_path(of)));
            self.kept.extend(inside);
        }
        for id in library.argument_types(export.item) {
            self.documented.extend(library.members(id).into_iter().chain([id]));
        }
        for part in library.exports.iter().filter(|it| it.route.starts_with(&export.route)) {
            self.used.insert(part.item);
            if library.is_at_home(part) || part.route == export.route {
                self.documented.extend(library.behind_aliases(part.item));
                self.documented.extend(library.members(part.item));
            }
        }
    }
}

impl Library<'_> {
    /// The paste of the crates and items called `names`.
    pub fn paste(&self, names: &[impl AsRef<str>]) -> Result<String> {
        let mut request = Request::default();
        for name in names {
            request.add(self, self.find(name.as_ref())?);
        }
        let modules = self.modules(&self.select(&request)?, &request.documented)?;
        Ok(Vec::from_iter(modules.into_iter().map(|module| module.text)).join("\n"))
    }

    pub fn select(&self, request: &Request) -> Result<Selection> {
        let program = &self.program;
        let interface = self.interface(request.used.iter().copied());
        let crates: BTreeSet<_> =
            interface.iter().chain(&request.kept).map(|&id| program[id].krate).collect();
        // Keep every public path to these items within the pasted crates, re-exports included, so
        // that each works as it does in the docs.
        let is_wanted = |it: &&Export| {
            interface.contains(&it.item) && crates.contains(&program[it.route[0]].krate)
        };
        let routes = self.exports.iter().filter(is_wanted).flat_map(|it| &it.route);
        let roots = interface.iter().chain(&request.kept).chain(routes).copied();
        select_for_paste(program, &self.resolver, roots)
    }

    /// The modules of `selection`, in the order of their names. One in which nothing is
    /// `documented` is a mere dependency, and loses its other comments too.
    pub fn modules(
        &self,
        selection: &Selection,
        documented: &BTreeSet<ItemId>,
    ) -> Result<Vec<Module>> {
        let program = &self.program;
        let mut linked = link(program, &self.resolver, selection, Layout::Snippet)?;
        for id in selection.written(program) {
            let item = &program[id];
            // Each line of a module's doc comment is an item of its own.
            let (owner, tokens) = match item.kind {
                Kind::Attribute => (item.parent.unwrap_or(id), 0..item.span.tokens.end),
                _ => (id, item.own_tokens()),
            };
            let lines = docs::left_out(item.source(), tokens, documented.contains(&owner));
            let lines = lines.into_iter().filter(|at| item.span.tokens.contains(at));
            let removals = lines.map(|at| Edit { tokens: at..at + 1, text: String::new() });
            linked.edits.entry(id).or_default().extend(removals);
        }
        let rendered = render(program, selection, &linked, Layout::Snippet);
        let mut modules = Vec::new();
        for (id, bytes) in rendered.libraries {
            let mut text = rendered.text.content[bytes].trim_matches('\n').to_owned();
            if documented.iter().all(|&it| program[it].krate != id) {
                text = without_remarks(text)?;
            }
            let krate = catalog::find(&program.project[id].name);
            modules.extend(krate.map(|krate| Module { krate, text: pasted::marked(&text) }));
        }
        Ok(modules)
    }
}

/// `code` without its comment lines, except for those that say why `unsafe` code is sound.
fn without_remarks(code: String) -> Result<String> {
    let source = Source::lex(Builder::from(code).finish())?;
    let mut kept = String::new();
    for at in 0..source.len() {
        let gap = &source.text.content[source.gap(at)];
        let is_kept = |line: &&str| gap.contains("SAFETY") || !line.trim_start().starts_with("//");
        let mut lines = gap.split_inclusive('\n');
        kept.extend(lines.next().into_iter().chain(lines.filter(is_kept)).chain([source.get(at)]));
    }
    Ok(kept)
}
