//! The last stage: writing the kept items, with their edits, as one text.

mod minify;
mod notice;
mod writer;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

pub(crate) use minify::{minify, minify_parts};
pub(crate) use notice::notices;
use writer::{Style, Writer};

use crate::base::text::Text;
use crate::stages::link::{Layout, Linked, MACROS};
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::prune::Selection;
use crate::stages::sources::{ItemId, Kind, Program};

pub(crate) struct Rendered {
    pub text: Arc<Text>,
    /// The bytes that each library takes.
    pub libraries: Vec<(CrateId, Range<usize>)>,
    /// The name and the bytes of each module that is pasted in the solution and was pruned.
    pub pastes: Vec<(String, Range<usize>)>,
}

impl Rendered {
    /// The solution, and then each library.
    pub fn crates(&self) -> impl Iterator<Item = CrateId> {
        [SOLUTION].into_iter().chain(self.libraries.iter().map(|&(id, _)| id))
    }

    /// The offset of the line on which the first library begins.
    pub fn libraries_at(&self) -> Option<usize> {
        Some(self.text.content[..self.libraries.first()?.1.start].rfind('\n')? + 1)
    }

    /// The bytes that are not the solution as its author wrote it.
    pub fn library_code(&self) -> Vec<Range<usize>> {
        let libraries = self.libraries.iter().map(|(_, bytes)| bytes);
        libraries.chain(self.pastes.iter().map(|(_, bytes)| bytes)).cloned().collect()
    }
}

pub(crate) fn render(
    program: &Program<'_>,
    selection: &Selection,
    linked: &Linked,
    layout: Layout,
) -> Rendered {
    let (out, libraries, pastes) = Default::default();
    let mut renderer = ItemRenderer { program, selection, linked, out, libraries, pastes };
    match layout {
        Layout::Bundle => renderer.bundle(),
        Layout::Snippet => renderer.snippets(),
        Layout::Alone(krate) => {
            renderer.out.style = if krate == SOLUTION { Style::AsWritten } else { Style::Compact };
            renderer.body(program.roots[&krate]);
        }
    }
    let ItemRenderer { out, libraries, pastes, .. } = renderer;
    Rendered { text: out.finish(), libraries, pastes }
}

struct ItemRenderer<'a> {
    program: &'a Program<'a>,
    selection: &'a Selection,
    linked: &'a Linked,
    out: Writer,
    libraries: Vec<(CrateId, Range<usize>)>,
    pastes: Vec<(String, Range<usize>)>,
}

impl<'a> ItemRenderer<'a> {
    fn bundle(&mut self) {
        let root = self.program.roots[&SOLUTION];
        let (attributes, items) = self.split(root);
        self.items(attributes, "");
        self.linked.root_attributes.iter().for_each(|attribute| self.out.line(attribute));
        if self.linked.libraries_first {
            self.wrapper();
        }
        self.items(items, "");
        self.close(root);
        if !self.linked.libraries_first {
            self.out.blank_line();
            self.additions(root);
            self.wrapper();
        } else {
            self.additions(root);
        }
    }

    /// The module that holds the libraries.
    fn wrapper(&mut self) {
        let names = &self.linked.names;
        if names.modules.is_empty() {
            return;
        }
        let lints =
            self.linked.allowed_lints.iter().map(String::as_str).filter(|&it| it != "warnings");
        let lints: Vec<_> = ["warnings"].into_iter().chain(lints).collect();
        self.out.style = Style::Compact;
        self.out.line(&format!("#[allow({})]", lints.join(", ")));
        self.out.line(&format!("mod {} {{", names.wrapper));
        names.modules.keys().for_each(|&krate| self.library("pub mod", krate));
        self.out.line("}");
        self.out.style = Style::AsWritten;
    }

    fn snippets(&mut self) {
        self.out.style = Style::Indented;
        self.linked.names.modules.keys().for_each(|&krate| self.library("mod", krate));
    }

    fn library(&mut self, keyword: &str, krate: CrateId) {
        let start = self.out.len();
        self.out.line(&format!("{keyword} {} {{", self.linked.names.modules[&krate]));
        self.file(self.program.roots[&krate]);
        self.exported_macros(krate);
        self.out.line("}");
        self.libraries.push((krate, start..self.out.len()));
    }

    fn exported_macros(&mut self, krate: CrateId) {
        let exported: Vec<_> = self
            .linked
            .exported
            .iter()
            .filter(|(id, _)| self.program[**id].krate == krate)
            .collect();
        if exported.is_empty() {
            return;
        }
        self.out.line(&format!("pub mod {MACROS} {{"));
        for &(&id, definition) in &exported {
            self.out.end_line();
            self.item(id, &definition.conditions);
        }
        let imports: BTreeSet<_> = exported.iter().map(|(_, it)| &it.import).collect();
        imports.into_iter().for_each(|import| self.out.line(import));
        self.out.line("}");
    }

    fn file(&mut self, module: ItemId) {
        self.out.depth += 1;
        self.out.end_line();
        self.body(module);
        self.out.depth -= 1;
    }

    /// The children of `id` that are inner attributes, and the others.
    fn split(&self, id: ItemId) -> (&'a [ItemId], &'a [ItemId]) {
        let children = &self.program[id].children;
        children.split_at(
            children.partition_point(|&it| matches!(self.program[it].kind, Kind::Attribute)),
        )
    }

    /// What is between the braces of `id`, or in its file.
    fn body(&mut self, id: ItemId) {
        let (attributes, items) = self.split(id);
        self.items(attributes, "");
        // In the solution, added imports go last, so that its lines keep their numbers.
        let additions_last = self.program[id].krate == SOLUTION;
        if !additions_last {
            self.additions(id);
        }
        self.items(items, "");
        self.close(id);
        if additions_last {
            self.additions(id);
        }
    }

    /// The space and comments after the last child of `id`.
    fn close(&mut self, id: ItemId) {
        if let Some(body) = &self.program[id].body {
            self.out.gap(&body.source, body.tokens.end);
        }
    }

    fn additions(&mut self, module: ItemId) {
        // An added import may turn out to be unused, which is an error if the solution denies that
        // lint.
        let is_strict =
            self.program[module].krate == SOLUTION && !self.linked.allowed_lints.is_empty();
        let allow = if is_strict { "#[allow(unused_imports)] " } else { "" };
        for item in self.linked.additions.get(&module).into_iter().flatten() {
            self.out.line(&format!("{allow}{item}"));
        }
    }

    /// Writes each kept item. `inherited` goes before each: the `cfg` attributes of the macro calls
    /// that it came out of, where those are replaced by their expansions.
    fn items(&mut self, ids: &[ItemId], inherited: &str) {
        for &id in ids {
            let item = &self.program[id];
            // The space and comments before a pasted module are the author's.
            let is_paste = item.is_library && !self.program[item.module].is_library;
            if self.selection.keeps(id) || !item.is_library || is_paste {
                self.out.gap(&item.span.source, item.span.tokens.start);
            } else {
                self.out.skip(&item.span.source, item.span.tokens.start);
            }
            match self.linked.exported.get(&id) {
                Some(moved) => self.out.text(moved.stand_in.as_deref().unwrap_or_default()),
                None if !self.selection.keeps(id) => {}
                None if is_paste => self.paste(id),
                None => self.item(id, inherited),
            }
        }
    }

    /// Writes a module that is pasted in the solution as compactly as any other library.
    fn paste(&mut self, module: ItemId) {
        let start = self.out.len();
        let style = std::mem::replace(&mut self.out.style, Style::Compact);
        self.item(module, "");
        self.out.style = style;
        let name = self.program[module].name().unwrap_or_default();
        self.pastes.push((name.to_owned(), start..self.out.len()));
    }

    fn item(&mut self, id: ItemId, inherited: &str) {
        let item = &self.program[id];
        let source = &item.span.source;
        if matches!(&item.kind, Kind::Call(call) if call.written_out) {
            let conditions = self.program.conditions(id).map(|cfg| format!("#[cfg({cfg})] "));
            self.items(&item.children, &(inherited.to_owned() + &conditions.collect::<String>()));
            // Among statements, the expansion may end in an expression.
            let owner = self.program.owner(id).map(|it| &self.program[it].kind);
            let is_open = matches!(owner, Some(Kind::Block)) && !self.out.ends_with(';');
            return self.out.text(if is_open { ";" } else { "" });
        }
        self.out.text(inherited);
        let own = item.own_tokens();
        self.out.tokens(source, own.clone(), self.linked.edits.get(&id).map_or(&[], Vec::as_slice));
        if item.is_file() {
            self.out.text(" {");
            self.file(id);
            self.out.end_line();
            self.out.text("}");
            self.out.set_apart();
        } else if own.end < item.span.tokens.end {
            self.out.gap(source, own.end);
            self.out.text("{");
            self.body(id);
            self.out.text("}");
            // A block may have a semicolon after it.
            for at in source.next(own.end)..item.span.tokens.end {
                self.out.gap(source, at);
                self.out.tokens(source, at..at + 1, &[]);
            }
        }
    }
}
