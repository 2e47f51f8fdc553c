//! Adding `use crate::dsu;` to the user's own modules. A real dependency is in scope in every
//! module, but a pasted module is in scope only at the root of the file.

use std::collections::BTreeSet;

use super::file::{File, FileEdit};
use super::uses::Uses;
use crate::base::error::{Error, Result};
use crate::stages::project::SOLUTION;
use crate::stages::resolve::Ambient;
use crate::stages::sources::mention::{self, Mention};
use crate::stages::sources::path::Root;
use crate::stages::sources::{ItemId, Kind};

impl Uses<'_> {
    /// The imports that the code's modules lack, each with the name of its crate.
    pub fn imports(&self, file: &File<'_>) -> Result<Vec<(String, FileEdit)>> {
        let program = &self.library.program;
        let used: BTreeSet<_> = self.exports().map(|export| export.krate.library).collect();
        let mut wanted = self.wanted_by_modules()?;
        wanted.extend(self.own_items().flat_map(|id| self.wanted_in_blocks(id)));
        wanted.retain(|(_, _, name)| used.contains(name));
        let import = |(id, brace, name): Wanted<'_>| {
            let (item, import) = (&program[id], format!("use crate::{name};"));
            let is_in_the_file = program.call_site(id) == id
                && program.lineage(id).filter(|&id| program[id].is_file()).count() == 1;
            match item.source().place(brace..brace + 1).filter(|_| is_in_the_file) {
                Some(brace) => {
                    Ok((name.to_owned(), file.adding_line(brace.range().start, &import)))
                }
                None => Err(Error::new(format!("this module will not see a pasted `{name}`"))
                    .at(item.place())
                    .help(format!("write `{import}` in it, or run `sente bundle`"))),
            }
        };
        wanted.into_iter().map(import).collect()
    }

    fn wanted_by_modules(&self) -> Result<BTreeSet<Wanted<'_>>> {
        let program = &self.library.program;
        let ambient = self.selection.ambient.iter();
        let mut named: Vec<_> = ambient.map(|(id, name, it)| (*id, name.as_str(), *it)).collect();
        for id in self.own_items().filter(|&id| program[program[id].module].parent.is_some()) {
            let (item, found) = (&program[id], self.library.resolver.import_all(id));
            let (Kind::Import(import), Some(ambient)) = (&item.kind, found.ambient) else {
                continue;
            };
            let name = item.source().name(import.path.start);
            if item.name() == Some(name) && found.items().any(|it| program[it].parent.is_none()) {
                return Err(Error::new(format!(
                    "a pasted `{name}` cannot be imported like a crate"
                ))
                .at(item.place())
                .help(format!("start the path with `crate::{name}`")));
            }
            named.push((item.module, name, ambient));
        }
        let is_wanted = |&(module, _, ambient): &(ItemId, &str, Ambient)| {
            let module = &program[module];
            module.krate == SOLUTION
                && module.parent.is_some()
                && !matches!(ambient, Ambient::Macro(_))
        };
        let wanted = named.into_iter().filter(is_wanted);
        Ok(wanted.map(|(id, name, _)| (id, program[id].span.tokens.end - 1, name)).collect())
    }

    /// The imports that are needed by modules inside the function `id`. Those modules are not items
    /// of the program, so their tokens are scanned here.
    fn wanted_in_blocks(&self, id: ItemId) -> Vec<Wanted<'_>> {
        let (item, source) = (&self.library.program[id], self.library.program[id].source());
        let is_module = |&at: &usize| source.before(at, 2) == "mod" && source.get(at) == "{";
        let mut wanted = Vec::new();
        for open in item.own_tokens().filter(is_module) {
            let (inside, brace) = (source.inside(open), source.partner(open));
            let binds = |name| {
                let is_binding = |at| {
                    source.matches(at, &["mod", name]) || source.matches(at, &["::", name, ";"])
                };
                source.trees(inside.clone()).any(is_binding)
            };
            for mention in mention::scan(source, inside.clone(), None) {
                let Some(path) = mention.path().filter(|it| it.root == Root::Relative) else {
                    continue;
                };
                let name = source.name(path.start);
                if (path.segments.len() > 1 || matches!(mention, Mention::Import(_)))
                    && !binds(name)
                {
                    wanted.push((id, brace, name));
                }
            }
        }
        wanted
    }
}

/// An item, the closing brace of a module in its tokens, and a name that the module has to import.
type Wanted<'a> = (ItemId, usize, &'a str);
