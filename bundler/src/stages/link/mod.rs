//! The fifth stage: the edits that let several crates mean the same as modules of one.
//!
//! Each library becomes the module `crate::libs::<name>`, which loses what only a crate has. The
//! edits make up for that:
//!
//! - `crate::` and `pub(crate)` are rewritten to mean the library's module, not the whole bundle.
//! - Dependencies and exported macros, which needed no import, are imported where they are used.
//! - What Cargo would have told the compiler, such as features and `env!` values, is written in.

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

pub(crate) use names::{Layout, MACROS, Names, in_own_names};
use rustc_hash::FxHashMap;

use crate::base::error::{Error, Result};
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::prune::Selection;
use crate::stages::resolve::Resolver;
use crate::stages::sources::attribute::Attribute;
use crate::stages::sources::context::Contexts;
use crate::stages::sources::path::{Path, placeholder_for};
use crate::stages::sources::{Item, ItemId, Kind, Program, builtin, cfg};

/// Replaces `tokens` by `text`. An empty range inserts `text` right after the token before it.
pub(crate) struct Edit {
    pub tokens: Range<usize>,
    pub text: String,
}

/// A library's exported macro, which moves to the library's [`MACROS`] module.
pub(crate) struct Exported {
    /// The `cfg` attributes of the modules and macro calls around its original place.
    pub conditions: String,
    /// The import that gives it its original name there, as in `pub use __maths__min as min;`.
    pub import: String,
    /// A private macro of the original name that forwards to it, if one has to be left in its
    /// place.
    pub stand_in: Option<String>,
}

/// The result of this stage: all that rendering has to change in the kept items, or add to them.
#[derive(Default)]
pub(crate) struct Linked {
    pub exported: BTreeMap<ItemId, Exported>,
    pub names: Names,
    pub edits: FxHashMap<ItemId, Vec<Edit>>,
    /// For each module, the items to add to it as source text. Most are imports.
    pub additions: FxHashMap<ItemId, BTreeSet<String>>,
    /// Inner attributes that have an effect only at the root of the bundle.
    pub root_attributes: BTreeSet<String>,
    /// Lints that must not stop the libraries from compiling.
    pub allowed_lints: BTreeSet<String>,
    /// Whether the libraries have to come before the solution. If the solution defines, say, its
    /// own `println!`, a library that came after it would call that in place of std's.
    pub libraries_first: bool,
    /// The files of `include_str!` and `include_bytes!`, whose contents became literals.
    pub included: Vec<PathBuf>,
    /// The glob imports, and the imports behind them, that supply a name which `shield_globs` also
    /// imports explicitly. rustc then reports them as unused, but they must not be pruned: the
    /// explicit import is derived from them, and would disappear with them.
    pub pinned_imports: BTreeSet<ItemId>,
    /// Notes for the user on how the bundle may behave differently from the project.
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
    if let Some((_, refusal)) = program.refusals.iter().find(|(id, _)| selection.keeps(*id)) {
        return Err(refusal.clone());
    }
    linker.refuse_unhygienic_calls()?;
    for id in selection.written(program) {
        if layout.holds(program[id].krate) {
            linker.link_item(id)?;
        }
    }
    for (id, tokens) in &selection.procedural_imports {
        linker.edit(*id, tokens.clone(), "");
    }
    if layout.merges() {
        for (module, name, ambient) in &selection.ambient {
            linker.import_ambient(*module, name, *ambient);
        }
    }
    let is_shadowed = |name: &String| program.has_macro_at_end(program.roots[&SOLUTION], name);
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
    /// The items in which its tokens end up being compiled: the callers of a macro, and for any
    /// other item the item itself.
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
            Kind::Use => self.link_use(&site),
            Kind::ExternCrate(_) => self.link_extern_crate(id, item.start()),
            Kind::Macro { exported } => {
                self.cut_unused_items(&site);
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
        if site.contexts.at(at).is_literal() {
            if placeholder_for(source.get(at)).is_some() {
                self.edit(site.id, at..at + 1, "$crate");
            }
            return Ok(at + 1);
        }
        if let Some(attribute) = Attribute::at(source, at)
            && self.link_attribute(site, &attribute)
        {
            return Ok(attribute.tokens.end);
        }
        cfg::whole_predicates_at(source, at).try_for_each(|it| self.link_predicate(site, it))?;
        if let Some(predicate) = cfg::predicate_at(source, at) {
            return Ok(predicate.end);
        }
        if source.get(at) == "dyn" {
            self.link_2015_dyn(site, at);
        }
        if source.get(at) == "use" {
            self.link_2015_imports(site, at);
            self.link_global_imports(site, at)?;
        }
        if source.matches(at, &["extern", "crate"]) {
            if !matches!(site.item.kind, Kind::ExternCrate(_)) {
                self.link_extern_crate(site.id, at);
            }
            return Ok(at + 3);
        }
        let Some((path, end)) = Path::at(source, at) else { return Ok(at + 1) };
        if let Some(call) = builtin::BuiltinCall::at(source, end - 1)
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

    /// Adds a note that the token `at` of `site` may behave differently in the bundle.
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

    /// The result of `value`, which must be the same for every user of `site`. The bundle has one
    /// copy of a macro, so its `tokens` cannot be rewritten differently for each caller.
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
