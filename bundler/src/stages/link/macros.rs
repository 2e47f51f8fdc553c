//! Edits to macro definitions: cutting their unused parts, keeping what their fragments match
//! across editions, and renaming exported macros, which rustc puts at the root of the bundle.

use super::{Exported, Layout, Linker, Site};
use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::tokens::TokenKind;
use crate::stages::project::SOLUTION;
use crate::stages::resolve::{Ambient, Referent};
use crate::stages::sources::attribute::{self, Attribute};
use crate::stages::sources::cfg::Cfg;
use crate::stages::sources::context::{Contexts, is_newer_expression};
use crate::stages::sources::{Call, ItemId, Kind, template};

impl Linker<'_> {
    /// Cuts from the rules of a library's macro the items that no kept call needs, and its tests.
    pub fn cut_unused_items(&mut self, site: &Site<'_>) {
        let (source, whole) = (site.item.source(), site.item.own_tokens());
        if !site.item.is_library || self.layout == Layout::Snippet {
            return;
        }
        let tests = whole.clone().filter_map(|at| {
            let context = site.contexts.at(at);
            let attribute =
                Attribute::at(source, at).filter(|_| !context.in_call && !context.in_matcher)?;
            let keyword = attribute::outer(source, at).last()?.tokens.end;
            let is_test = matches!(source.slice(attribute.meta), "test" | "cfg(test)");
            let mut rest = source
                .trees(keyword..whole.end)
                .take_while(|&at| source.kind(at) != TokenKind::Close);
            let body = rest.find(|&at| matches!(source.get(at), "{" | ";"))?;
            let start = template::start_of_item(source, at, whole.clone());
            Some(
                start.filter(|_| is_test && matches!(source.get(keyword), "fn" | "mod"))?
                    ..source.next(body),
            )
        });
        let cuts = self
            .selection
            .unused_in_macros
            .get(&site.id)
            .into_iter()
            .flatten()
            .cloned()
            .chain(tests);
        for cut in template::with_empty_repetitions(source, whole.clone(), cuts.collect()) {
            self.edit(site.id, cut, "");
        }
    }

    /// Refuses a call that has to be replaced by its expansion, if the macro and its arguments each
    /// have a variable of the same name. Hygiene keeps the two apart, but plain text would not.
    pub fn refuse_unhygienic_calls(&self) -> Result<()> {
        for id in self.program.ids().filter(|&id| self.selection.keeps(id)) {
            if let Kind::Call(Call { written_out: true, shared_variable: Some(name), .. }) =
                &self.program[id].kind
            {
                return Err(Error::new(format!(
                    "this macro and its arguments each have a variable `{name}`"
                ))
                .at(self.program[id].place())
                .note(
                    "it makes a module or depends on its crate, so the bundle holds its expansion",
                )
                .help("rename one of the two"));
            }
        }
        Ok(())
    }

    /// Keeps the fragments of a macro from an older edition from matching more than they did: `pat`
    /// matches `a | b` since edition 2021, and `expr` matches `_` and `const { .. }` since 2024.
    pub fn keep_fragments(&mut self, site: &Site<'_>) {
        let (program, source) = (self.program, site.item.source());
        let passes_one = |&user: &ItemId| {
            let (source, tokens) = (program[user].source(), program[user].own_tokens());
            let contexts = Contexts::of(source, tokens.clone());
            tokens
                .into_iter()
                .any(|at| contexts.at(at).in_arguments && is_newer_expression(source, at))
        };
        let crosses =
            |to| program.project[site.item.krate].edition < to && to <= program.project.edition;
        let is_fragment = |&at: &usize| source.before(at, 3) == "$" && source.before(at, 1) == ":";
        for at in site
            .item
            .own_tokens()
            .filter(is_fragment)
            .filter(|_| self.layout.merges())
            .collect::<Vec<_>>()
        {
            match source.get(at) {
                "pat" if crosses(Edition::E2021) => self.edit(site.id, at..at + 1, "pat_param"),
                "expr" if crosses(Edition::E2024) && site.users.iter().any(passes_one) => {
                    self.edit(site.id, at..at + 1, "expr_2021");
                }
                _ => {}
            }
        }
    }

    /// Renames a library's `#[macro_export]` macro, as from `min` to `__maths__min`, because all
    /// such macros share the root of the bundle. Its library re-exports it under the original name.
    ///
    /// The definition and that import move to a module with no glob imports. To resolve the import,
    /// rustc first has to resolve the globs of its module, and in any other module those might in
    /// turn depend on the import.
    pub fn link_exported_macro(&mut self, site: &Site<'_>) {
        let item = site.item;
        let Some(at) = item.name_token().filter(|_| self.layout.merges() && item.krate != SOLUTION)
        else {
            return;
        };
        let (name, exported) =
            (item.source().get(at), self.linked.names.exported(self.program, site.id));
        self.edit(site.id, at..at + 1, exported.clone());
        if let Some(attribute) = item.attribute("macro_export") {
            self.edit(site.id, attribute.meta, "macro_export");
        }
        let (program, condition) = (self.program, self.condition(site.id));
        let path = self.linked.names.macro_path(program, site.id);
        self.add(program.roots[&item.krate], format!("{condition}pub use {path};"));
        let stays = self.stays_in_textual_scope(site.id);
        let rule = format!("($($all:tt)*) => {{ $crate::{exported}! {{ $($all)* }} }}");
        let stand_in = format!("\n{condition}macro_rules! {name} {{ {rule} }}\n");
        let around = program.lineage(site.id).skip(1).flat_map(|id| program.conditions(id));
        self.linked.exported.insert(
            site.id,
            Exported {
                conditions: around.map(|cfg| format!("#[cfg({cfg})] ")).collect(),
                import: format!("{condition}pub use {exported} as {name};"),
                stand_in: stays.then(|| stand_in.clone()),
            },
        );
        if !stays {
            return;
        }
        // A `macro_rules!` shadows an import of the same name without an ambiguity error only if
        // both are in one module. So a caller in another module gets its own copy of the stand-in.
        for &user in site.users.iter().filter(|&&it| program[it].module != item.module) {
            let is_top = |&id: &ItemId| {
                program.owner(id) == Some(program[id].module) && program.kept_call(id).is_none()
            };
            if let Some(top) = program.lineage(user).find(is_top)
                && program.textual_macros(top, item.name().unwrap_or_default()).next()
                    == Some(site.id)
            {
                let start = program[top].span.tokens.start;
                self.edit(top, start..start, stand_in.clone());
            }
        }
    }

    /// Whether the exported macro `id` has to leave a forwarding `macro_rules!` in its place,
    /// because an import would not do within its own crate. That is so if it shadows a private
    /// macro of the same name, which would win over the import, or if another item of that name
    /// could clash with the import.
    pub fn stays_in_textual_scope(&self, id: ItemId) -> bool {
        let (program, name) = (self.program, self.program[id].name().unwrap_or_default());
        let is_private = |it| {
            self.selection.keeps(it) && matches!(program[it].kind, Kind::Macro { exported: false })
        };
        let is_namesake = |it: ItemId| {
            self.selection.keeps(it)
                && it != id
                && self.resolver.import_all(it).targets != [Referent::Item(id)]
        };
        let is_imported = self
            .selection
            .ambient
            .iter()
            .any(|it| it.2 == Ambient::Macro(id) && program[it.0].krate == program[id].krate);
        program.textual_macros(id, name).any(is_private)
            || is_imported && program.scopes.items_called(name).any(is_namesake)
    }

    /// The `cfg` attribute, if any is needed, under which a macro with the name of `id` exists.
    pub fn condition(&self, id: ItemId) -> String {
        let program = self.program;
        let root = program.roots[&program[id].krate];
        let conditions_of =
            |id| Cfg::All(program.lineage(id).flat_map(|id| program.conditions(id)).collect());
        let bindings = program.scopes.bindings(root, program[id].name().unwrap_or_default()).iter();
        let variants =
            bindings.map(|it| it.item).filter(|&it| matches!(program[it].kind, Kind::Macro { .. }));
        if program[id].conditional {
            format!("#[cfg({})] ", Cfg::Any(variants.map(conditions_of).collect()))
        } else {
            String::new()
        }
    }
}
