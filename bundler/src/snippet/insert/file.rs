//! The user's file, and edits to it that leave every other byte as it was.

use std::fs;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Text};
use crate::base::tokens::Source;
use crate::host::atomic;
use crate::host::files::{read_bytes, source_text};
use crate::stages::sources::attribute;
use crate::stages::sources::context::is_call;
use crate::stages::sources::pasted::Pasted;

/// Replaces bytes of [`File::source`] by text whose lines end in LF.
pub(super) type FileEdit = (Range<usize>, String);

pub(super) struct File<'p> {
    path: &'p Path,
    /// As it is on disk, with its byte order mark and line ends.
    saved: String,
    pub source: Arc<Source>,
    pub pasted: Vec<Pasted>,
}

impl<'p> File<'p> {
    /// Reads the file at `path`, whose brackets and quotes have to match.
    pub fn read(path: &'p Path) -> Result<Self> {
        Self::of(path, &read_bytes(path)?)
    }

    /// Like [`Self::read`], and a file that is not there counts as empty.
    pub fn read_or_new(path: &'p Path) -> Result<Self> {
        let is_missing = fs::metadata(path).is_err_and(|error| error.kind() == ErrorKind::NotFound);
        if is_missing { Self::of(path, &[]) } else { Self::read(path) }
    }

    fn of(path: &'p Path, bytes: &[u8]) -> Result<Self> {
        let source = Source::lex_within_limits(source_text(path, bytes)?)?;
        let saved = String::from_utf8_lossy(bytes).into_owned();
        let mut pasted = Pasted::all_in(&source);
        let plain: Vec<_> =
            pasted.iter().filter(|it| !it.is_conditional).map(|it| it.krate).collect();
        // If a crate is pasted both under a `cfg` and without one, the conditional copy is treated
        // as the user's own code, and is not merged.
        pasted.retain(|it| !it.is_conditional || !plain.contains(&it.krate));
        for copy in &mut pasted {
            // An editor indents a snippet as it expands it, which must not keep copies from merging.
            let is_repeated = plain.iter().filter(|&&krate| krate == copy.krate).count() > 1;
            copy.is_edited &= !(is_repeated && copy.is_only_indented(&source));
        }
        Ok(Self { path, saved, pasted, source })
    }

    /// Its tokens, among which is the name of each crate that it has or uses.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.source.len()).map(|at| self.source.get(at))
    }

    /// What the user wrote outside the pasted modules.
    pub fn own_code(&self) -> Arc<Text> {
        let removal = |it: &Pasted| (self.source.extent(it.tokens.clone()), Builder::default());
        self.source.text.edited(self.pasted.iter().map(removal).collect())
    }

    /// Adds `modules` at the end of the file. If the user defines a macro that they would then call
    /// by mistake, such as a custom `println!`, they go before that macro.
    pub fn adding_modules(&self, modules: &str) -> Result<FileEdit> {
        let (source, text) = (&self.source, &self.source.text.content);
        if let Some(shadowing_macro) = self.shadowing_macro(modules, text.len())? {
            let ends_item = |&at: &usize| {
                matches!(source.get(at), ";" | "{") && source.next(at) < shadowing_macro
            };
            let first = attribute::inner(source, 0).last().map_or(0, |it| it.tokens.end);
            let item = source
                .trees(0..shadowing_macro)
                .filter(ends_item)
                .last()
                .map_or(first, |at| source.next(at));
            let start = source.bytes(item).start;
            return Ok((start..start, format!("{modules}\n")));
        }
        let separator = match self.saved.trim_start_matches('\u{feff}') {
            "" => "",
            _ if text.ends_with("\n\n") => "",
            _ if text.ends_with('\n') => "\n",
            _ => "\n\n",
        };
        Ok((text.len()..text.len(), format!("{separator}{modules}")))
    }

    /// The token that names the first of the user's macros that would shadow a standard macro which
    /// `code` calls, if `code` were inserted at `offset`.
    pub fn shadowing_macro(&self, code: &str, offset: usize) -> Result<Option<usize>> {
        let (source, code) = (&self.source, Source::lex(Builder::from(code).finish())?);
        let calls = |name| {
            let defines = (0..code.len()).any(|at| code.matches(at, &["macro_rules", "!", name]));
            !defines
                && (0..code.len()).any(|at| {
                    code.get(at) == name && is_call(&code, at) && code.before(at, 1) != "::"
                })
        };
        let earlier = source.tokens_in(0..offset);
        let leaks = earlier.clone().any(|at| source.get(at) == "macro_use");
        let visible = if leaks { Vec::from_iter(earlier) } else { source.trees(earlier).collect() };
        let names = visible.into_iter().filter(|&at| source.matches(at, &["macro_rules", "!"]));
        Ok(names.map(|at| at + 2).find(|&at| calls(source.get(at))))
    }

    /// Adds `line` to the block whose closing brace is at the offset `brace`.
    pub fn adding_line(&self, brace: usize, line: &str) -> FileEdit {
        let last = self.source.text.content[..brace].rsplit('\n').next().unwrap_or_default();
        let indent = &last[..last.len() - last.trim_start().len()];
        self.adding_before(brace, format!("\n{indent}    {line}"))
    }

    /// Adds `lines`, each after a line break, before the closing brace at the offset `brace`.
    pub fn adding_before(&self, brace: usize, lines: String) -> FileEdit {
        let text = &self.source.text.content[..brace];
        // The rest of the last line may be a comment, whose spaces are the user's too.
        let last = text.trim_end().len();
        let end = text[last..].find('\n').map_or(brace, |at| last + at);
        (end..end, if end == brace { lines + "\n" } else { lines })
    }

    /// Writes the file with `edits`, which do not overlap.
    pub fn save(&self, mut edits: Vec<FileEdit>) -> Result<()> {
        edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let (mut new, mut done) = (String::new(), 0);
        for (bytes, text) in edits {
            new += &self.saved[done..self.saved_offset(bytes.start)];
            new += &atomic::with_line_ends_of(&self.saved, text);
            done = self.saved_offset(bytes.end);
        }
        new += &self.saved[done..];
        atomic::write(self.path, new.as_bytes()).map_err(|it| Error::io("write", self.path, &it))
    }

    /// The offset in `saved` of the byte at `offset` of the source. The two texts differ only at
    /// the start of the first line, as by a byte order mark, and in CRLF line ends. So the byte is
    /// equally far from the end of its line in both.
    fn saved_offset(&self, offset: usize) -> usize {
        let (before, after) = self.source.text.content.split_at(offset);
        let line_break = self.saved.match_indices('\n').nth(before.matches('\n').count());
        let line_end = line_break
            .map_or(self.saved.len(), |(at, _)| at - usize::from(self.saved[..at].ends_with('\r')));
        line_end - after.find('\n').unwrap_or(after.len())
    }
}
