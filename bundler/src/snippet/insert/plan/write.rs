//! Turning the modules that a plan calls for into edits of the file.

use super::Plan;
use crate::base::error::{Error, Result};
use crate::snippet::insert::contents::Contents;
use crate::snippet::insert::copies::PastedCopy;
use crate::snippet::insert::file::FileEdit;
use crate::snippet::insert::graft::graft;
use crate::snippet::paste::Module;
use crate::stages::project::CrateId;
use crate::stages::sources::Kind;

impl Plan<'_> {
    /// The edits that give the file `modules`, and the names of those that change. `fresh` has the
    /// parsed contents of each of `modules`, in the same order.
    pub(super) fn write(
        &self,
        fresh: &[(CrateId, Contents<'_>)],
        modules: Vec<Module>,
    ) -> Result<(Vec<FileEdit>, Vec<String>)> {
        let (mut edits, mut changed, mut appended) = (Vec::new(), Vec::new(), Vec::new());
        for ((krate, new), Module { krate: entry, text }) in fresh.iter().zip(modules) {
            let (name, before) = (entry.library, edits.len() + appended.len());
            let (edited, mut unedited): (Vec<_>, Vec<_>) =
                self.copies.of_crate(*krate).partition(|it| it.pasted.is_edited);
            let bytes = |copy: &PastedCopy<'_>| self.file.source.extent(copy.pasted.tokens.clone());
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
            if let Some(at) = self.file.shadowing_macro(text, bytes.start)? {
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
}
