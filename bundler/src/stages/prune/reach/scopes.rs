//! Keeping the imports that no path goes through, but that put a trait's methods in scope.

use std::collections::BTreeSet;

use super::Reach;
use crate::stages::resolve::{Namespace, Referent};
use crate::stages::sources::path::Binds;
use crate::stages::sources::{ItemId, Kind};

impl<'a> Reach<'a> {
    /// Keeps the traits that declare `member` and that `module` has in scope under their own names.
    pub fn need_traits(&mut self, module: ItemId, member: &'a str) {
        let program = self.program;
        let Some(traits) = self.traits.get(member) else { return };
        if !self.looked_up.insert((module, member)) {
            return;
        }
        // The names to look up can come from the module's own items, if it has no globs, or from
        // the traits that declare `member`. In a large library either list can be long, so take the
        // shorter.
        let is_closed = !self.resolver.has_globs(module);
        let named: Vec<_> = if is_closed && program[module].children.len() < traits.len() {
            let with_imports = |id: ItemId| [id].into_iter().chain(program[id].children.clone());
            program.contents(module).into_iter().flat_map(with_imports).collect()
        } else {
            traits.iter().copied().collect()
        };
        let names: BTreeSet<_> = named.into_iter().filter_map(|id| program[id].name()).collect();
        let find =
            |name| self.resolver.within(program, module, Some(module), name, Namespace::Type);
        let in_scope = names.into_iter().map(find);
        let needed: Vec<_> =
            in_scope.filter(|it| it.items().any(|id| traits.contains(&id))).collect();
        needed.iter().for_each(|found| self.need_all(module, found));
    }

    /// Keeps the imports of `module` that may be needed although no name leads to them:
    ///
    /// - an item from outside the bundle that may be a trait, such as `std::io::Write`;
    /// - a trait that is renamed, as by `as _`;
    /// - a glob that brings either of those, or an enum's variants.
    ///
    /// Private imports count only if the module is seen `from_inside`. Returns whether the module
    /// has any such import, or a macro call that might generate one.
    pub fn keep_trait_imports(&mut self, module: ItemId, from_inside: bool) -> bool {
        let program = self.program;
        if let Some(&known) = self.has_trait_imports.get(&(module, from_inside)) {
            return known;
        }
        self.has_trait_imports.insert((module, from_inside), true);
        let mut any = false;
        for id in program.contents(module) {
            any |= matches!(&program[id].kind, Kind::Call(call) if !call.is_expanded());
            if !matches!(program[id].kind, Kind::Use) {
                continue;
            }
            for &import in &program[id].children {
                let is_visible = from_inside || program.binding(import).within != Some(module);
                if is_visible && self.has_hidden_effect(import) {
                    self.need(module, import);
                    any = true;
                }
            }
        }
        self.has_trait_imports.insert((module, from_inside), any);
        any
    }

    fn has_hidden_effect(&mut self, id: ItemId) -> bool {
        let program = self.program;
        let item = &program[id];
        let Kind::Import(import) = &item.kind else { return false };
        let found = self.resolver.import(id, Namespace::Type);
        let own_name = import.path.segments.last().map_or("", |&at| item.source().name(at));
        let may_be_trait = own_name.starts_with(char::is_uppercase);
        let is_unknown = self.resolver.import_all(id).targets.is_empty();
        let mut matters = is_unknown && (may_be_trait || import.binds == Binds::Glob);
        for target in found.targets {
            matters |= match (target, import.binds) {
                (Referent::Item(source), Binds::Glob)
                    if matches!(program[source].kind, Kind::Module) =>
                {
                    self.keep_trait_imports(
                        source,
                        program.enclosing(item.module).any(|it| it == source),
                    )
                }
                (_, Binds::Glob) => true,
                (Referent::Foreign(_), _) => may_be_trait,
                (Referent::Item(it), _) => {
                    matches!(program[it].kind, Kind::Trait) && program[it].name() != item.name()
                }
            };
        }
        matters
    }
}
