//! The names that the statements of a [`Kind::Block`] bring into scope for the impls beside them.

use super::Reach;
use crate::stages::resolve::{Found, Namespace, Referent, Viewpoint};
use crate::stages::sources::mention::{self, Mention};
use crate::stages::sources::path::{Binds, Path, Root};
use crate::stages::sources::{ItemId, Kind};

impl Reach<'_> {
    /// Records the statement `id` of a block if it binds names.
    pub fn index_statement(&mut self, id: ItemId, block: ItemId) {
        let item = &self.program[id];
        let mut words = item.source().trees(item.own_tokens()).map(|at| item.source().get(at));
        if item.name().is_some() || words.any(|word| matches!(word, "use" | "extern")) {
            self.declarations_in.entry(block).or_default().push(id);
        }
    }

    /// The statements that bind names in the blocks around `id`.
    pub fn declarations_around(&self, id: ItemId) -> Vec<ItemId> {
        let blocks = self.program.lineage(id).filter_map(|it| self.declarations_in.get(&it));
        blocks.flatten().copied().filter(|&it| it != id).collect()
    }

    /// The types and traits that `path` may mean in the header of the impl or alias `id`.
    pub fn find_in_header(&self, id: ItemId, path: &Path) -> Found {
        let program = self.program;
        let from = Viewpoint::of(program, id);
        let find = |root, names: &[&str], in_import| {
            let from = Viewpoint { in_import, ..from };
            self.resolver.names(program, from, root, names, Namespace::Type)
        };
        let unknown = || Found { targets: vec![Referent::Foreign(None)], ..Found::default() };
        let names = path.names(program[id].source());
        let mut found = find(path.root, &names, false);
        let (Root::Relative, [first, rest @ ..]) = (path.root, &names[..]) else { return found };
        for statement in self.declarations_around(id) {
            let (item, source) = (&program[statement], program[statement].source());
            if let Some(name) = item.name_token() {
                match source.before(name, 1) {
                    _ if source.name(name) != *first => {}
                    "type" | "mod" => return unknown(),
                    _ => found.merge(Found::of_items([statement].into_iter())),
                }
                continue;
            }
            for mention in mention::scan(source, item.own_tokens(), None) {
                let Mention::Import(import) = mention else { continue };
                let (tail, is_certain) = match import.binds {
                    Binds::Name(at) if source.name(at) == *first => (rest, true),
                    Binds::Glob => (&names[..], false),
                    _ => continue,
                };
                let stem = import.path.names(source);
                let imported = find(import.path.root, &[&stem, tail].concat(), true);
                let is_lost = find(import.path.root, &stem, true).targets.is_empty()
                    || is_certain && imported.targets.is_empty();
                found.merge(if is_lost { unknown() } else { imported });
            }
        }
        found
    }

    /// Whether `id` is a struct, an enum, a union or a trait, as [`Self::find_in_header`] gives it.
    pub fn is_nominal(&self, id: ItemId) -> bool {
        matches!(self.program[id].kind, Kind::Type { .. } | Kind::Trait | Kind::Statement)
    }
}
