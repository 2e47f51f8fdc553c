//! Paths in the user's code that no paste can make work.

use super::file::File;
use super::uses::{Uses, is_crate};
use crate::base::error::{Error, Result};
use crate::snippet::library::{Library, advice};
use crate::stages::resolve::{Namespace, Viewpoint};
use crate::stages::sources::mention::{self, Mention};
use crate::stages::sources::path::{Binds, Import, Path, Root};
use crate::stages::sources::{ItemId, Kind};

impl Uses<'_> {
    /// Refuses a path into a crate that leads to nothing, or that no paste can make work.
    pub fn check_paths(&self, file: &File<'_>) -> Result<()> {
        let program = &self.library.program;
        for id in self.own_items() {
            let (item, source) = (&program[id], program[id].source());
            if let Kind::ExternCrate(name) = item.kind
                && is_crate(source.name(name))
            {
                return Err(Error::new("a pasted module is no crate")
                    .at(item.place())
                    .help("remove this line"));
            }
            let mentions = match &item.kind {
                Kind::Import(import) => vec![Mention::Import(import.clone())],
                Kind::Use => continue,
                _ => mention::scan(source, item.own_tokens(), item.name_token()).collect(),
            };
            // Skip a path whose first segment is imported or declared inside the item: it would be
            // resolved wrongly from the item's module.
            let is_local = |name: &str| {
                let binds = |mention: &Mention| match mention {
                    Mention::Import(Import { binds: Binds::Name(at), path, .. }) => {
                        source.name(*at) == name && *at != path.start
                    }
                    _ => false,
                };
                !matches!(item.kind, Kind::Import(_)) && mentions.iter().any(binds)
                    || item.own_tokens().any(|at| source.matches(at, &["mod", name]))
            };
            for path in mentions.iter().filter_map(Mention::path) {
                if !is_local(source.name(path.start)) {
                    self.check_path(id, path, file)?;
                }
            }
        }
        Ok(())
    }

    fn check_path(&self, id: ItemId, path: &Path, file: &File<'_>) -> Result<()> {
        let Library { program, resolver, exports, .. } = &self.library;
        let (source, from) = (program[id].source(), Viewpoint::of(program, id));
        let names = path.names(source);
        let find = |count: usize| {
            let found = |it| resolver.names(program, from, path.root, &names[..count], it);
            Namespace::ALL.map(found).iter().find_map(|found| found.items().next())
        };
        for (count, (&name, &at)) in names.iter().zip(&path.segments).enumerate().skip(1) {
            let is_its_module = |module: ItemId| {
                matches!(program[module].kind, Kind::Module) && Some(module) == find(count)
            };
            let Some(module) = exports.iter().find(|it| is_its_module(it.item)) else { continue };
            if path.root == Root::Global {
                return Err(Error::new(
                    "a path that starts with `::` cannot reach a pasted module",
                )
                .at(source.place(path.start..at + 1))
                .help("start it with `crate::`"));
            }
            // The user may have added it to the pasted module, or an older release had it.
            let is_pasted = file
                .pasted
                .iter()
                .filter(|it| it.krate == module.krate)
                .any(|it| it.tokens.clone().any(|at| file.source.name(at) == name));
            if find(count + 1).is_none() && !is_pasted {
                return Err(Error::new(format!("`{}` has no item `{name}`", module.path))
                    .at(source.place(at..at + 1))
                    .help(advice(&format!("{}::{name}", module.path))));
            }
        }
        Ok(())
    }
}
