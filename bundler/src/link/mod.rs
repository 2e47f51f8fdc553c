//! The fourth stage: the edits that let several crates mean the same as modules of one.
//!
//! Each library becomes `crate::libs::<name>`. What a crate got from being a crate is put back:
//! `crate` and `pub(crate)` are narrowed, dependencies and exported macros are imported where they
//! are used, and whatever Cargo would have told the compiler is written in.

mod attributes;
mod builtins;
mod imports;
mod macros;
mod names;
mod paths;
mod shields;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;

pub(crate) use names::{Layout, MACROS, Names};
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::project::{CrateId, SOLUTION};
use crate::prune::Selection;
use crate::sources::attribute::Attribute;
use crate::sources::context::Contexts;
use crate::sources::path::Path;
use crate::sources::resolve::Resolver;
use crate::sources::{Item, ItemId, Kind, Program, builtin, cfg};

/// Replaces `tokens` by `text`. With no tokens, it puts `text` right after the token before them.
pub(crate) struct Edit {
    pub tokens: Range<usize>,
    pub text: String,
}

/// A library's exported macro, which moves to the library's [`MACROS`] module.
pub(crate) struct Exported {
    /// The `cfg` attributes of what it was written in.
    pub conditions: String,
    /// The import that gives it its old name there.
    pub import: String,
    /// What is left in its place.
    pub stand_in: Option<String>,
}

#[derive(Default)]
pub(crate) struct Linked {
    pub exported: BTreeMap<ItemId, Exported>,
    pub names: Names,
    pub edits: FxHashMap<ItemId, Vec<Edit>>,
    /// The items that each module gains.
    pub additions: FxHashMap<ItemId, BTreeSet<String>>,
    /// Inner attributes that have an effect only at the root of the bundle.
    pub root_attributes: BTreeSet<String>,
    /// Lints that must not stop the libraries from compiling.
    pub allowed_lints: BTreeSet<String>,
    /// Whether a macro of the solution would shadow one that a library calls, if it came first.
    pub libraries_first: bool,
    /// The files whose contents became literals.
    pub included: Vec<PathBuf>,
    /// Imports that an added one repeats. rustc calls them unused, but it goes if they do.
    pub repeated: BTreeSet<ItemId>,
    /// Differences from the project that are the user's to judge.
    pub notes: BTreeSet<String>,
}

pub(crate) fn link(
    program: &Program<'_>,
    resolver: &Resolver,
    selection: &Selection,
    layout: Layout,
) -> Result<Linked> {
    let names = Names::choose(program, selection, layout);
    let linked = Linked { names, ..Linked::default() };
    let mut linker = Linker { program, resolver, selection, layout, linked };
    linker.hoist_attributes();
    linker.refuse_captures()?;
    for id in selection.written(program) {
        if layout.holds(program[id].krate) {
            linker.link_item(id)?;
        }
    }
    if layout.merges() {
        for (module, name, ambient) in &selection.ambient {
            linker.import_ambient(*module, name, *ambient);
        }
    }
    let is_shadowed = |name: &String| program.leaves_macro(program.roots[&SOLUTION], name);
    linker.linked.libraries_first = selection.bare_macros.iter().any(is_shadowed);
    Ok(linker.linked)
}

struct Linker<'a> {
    program: &'a Program<'a>,
    resolver: &'a Resolver,
    selection: &'a Selection,
    layout: Layout,
    linked: Linked,
}

/// An item that is being edited.
struct Site<'a> {
    id: ItemId,
    item: &'a Item,
    contexts: Contexts,
    /// Where its tokens are compiled: for a macro its callers, and for anything else itself.
    users: Vec<ItemId>,
}

impl Linker<'_> {
    fn link_item(&mut self, id: ItemId) -> Result<()> {
        let item = &self.program[id];
        let (source, tokens) = (item.source(), item.own_tokens());
        let users =
            self.selection.callers.get(&id).map_or(vec![id], |it| it.iter().copied().collect());
        let site = Site { id, item, contexts: Contexts::of(source, tokens.clone()), users };
        match item.kind {
            Kind::Use => self.link_declaration(&site),
            Kind::ExternCrate(_) => self.link_extern_crate(id, item.start()),
            Kind::Macro { exported } => {
                self.cut_unused_rules(&site);
                self.keep_fragments(&site);
                if exported {
                    self.link_exported_macro(&site);
                }
            }
            Kind::Foreign => self.refuse_native_library(&site)?,
            _ => {}
        }
        let mut at = tokens.start;
        while at < tokens.end {
            at = self.link_token(&site, at)?;
        }
        Ok(())
    }

    /// Edits what starts at the token `at`, and returns the next token to look at.
    fn link_token(&mut self, site: &Site<'_>, at: usize) -> Result<usize> {
        let source = site.item.source();
        if site.contexts.at(at).in_stringify {
            return Ok(at + 1);
        }
        if let Some(attribute) = Attribute::at(source, at)
            && self.link_attribute(site, &attribute)
        {
            return Ok(attribute.tokens.end);
        }
        if let Some(predicate) = cfg::predicate_at(source, at) {
            self.link_predicate(site, predicate.clone())?;
            return Ok(predicate.end);
        }
        if source.get(at) == "dyn" {
            self.link_2015_dyn(site, at);
        }
        if source.get(at) == "use" {
            self.link_2015_imports(site, at);
        }
        if source.matches(at, &["extern", "crate"]) {
            if !matches!(site.item.kind, Kind::ExternCrate(_)) {
                self.link_extern_crate(site.id, at);
            }
            return Ok(at + 3);
        }
        let Some((path, end)) = Path::at(source, at) else { return Ok(at + 1) };
        if let Some(call) = builtin::Call::at(source, end - 1)
            && self.link_builtin(site, &call)?
        {
            return Ok(call.tokens.end);
        }
        if site.item.krate == SOLUTION
            && matches!(source.get(end - 1), "type_name" | "type_name_of_val")
        {
            self.note(site, at, "a type's name gives its path in the bundle");
        }
        self.link_path(site, &path, end)?;
        Ok(end)
    }

    fn edit(&mut self, id: ItemId, tokens: Range<usize>, text: impl Into<String>) {
        self.linked.edits.entry(id).or_default().push(Edit { tokens, text: text.into() });
    }

    /// Tells the user how the token `at` of `site` may differ from the project.
    fn note(&mut self, site: &Site<'_>, at: usize, difference: &str) {
        let place = site.item.source().place(at..at + 1);
        self.linked.notes.extend(place.map(|place| format!("{}: {difference}", place.location())));
    }

    fn add(&mut self, module: ItemId, item: String) {
        self.linked.additions.entry(module).or_default().insert(item);
    }

    /// The crates in which the tokens of `site` are compiled.
    fn user_crates(&self, site: &Site<'_>) -> BTreeSet<CrateId> {
        site.users.iter().map(|&user| self.program[user].krate).collect()
    }

    /// What `value` gives for every user of `site`. One text can stand for only one value.
    fn agreed<T: PartialEq>(
        &self,
        site: &Site<'_>,
        tokens: Range<usize>,
        value: impl Fn(ItemId) -> Result<T>,
    ) -> Result<T> {
        let first = value(site.users[0])?;
        for &user in &site.users[1..] {
            if value(user)? != first {
                return Err(Error::new(
                    "this part of a macro means different things to its callers",
                )
                .at(site.item.source().place(tokens))
                .label(self.program[site.users[0]].place(), "one caller", false)
                .label(self.program[user].place(), "another", false)
                .help("pass the value to the macro as an argument"));
            }
        }
        Ok(first)
    }
}
