//! Writing tokens, and deciding what to keep of the space between them.

use std::ops::Range;
use std::sync::Arc;

use crate::base::text::{Builder, Text};
use crate::base::tokens::Source;
use crate::stages::link::Edit;

#[derive(Clone, Copy, Default, Eq, PartialEq)]
pub(super) enum Style {
    /// Every byte stays.
    #[default]
    AsWritten,
    /// Comments stay, and each file is indented by two more spaces.
    Indented,
    /// Comments and blank lines go, and each four spaces of indentation become a tab.
    Compact,
}

#[derive(Default)]
pub(super) struct Writer {
    pub style: Style,
    /// How many module files the current point is nested in, which `Style::Indented` indents by.
    pub depth: usize,
    out: Builder,
    /// White space that is written only when something follows it.
    pending: String,
    /// Whether the last tokens were removed. The next token then reuses the space before them, so
    /// that no double space is left.
    after_removal: bool,
    /// In `Style::Indented`, whether to put a blank line before the next item even if the source
    /// has none right before it.
    wants_blank_line: bool,
}

impl Writer {
    pub fn len(&self) -> usize {
        self.out.as_str().len()
    }

    pub fn ends_with(&self, last: char) -> bool {
        self.out.as_str().ends_with(last)
    }

    pub fn finish(mut self) -> Arc<Text> {
        if !self.out.as_str().ends_with('\n') {
            self.out.push("\n");
        }
        self.out.finish()
    }

    pub fn text(&mut self, text: &str) {
        if !text.is_empty() {
            self.flush(text);
            self.out.push(text);
        }
    }

    /// Writes `text` on a line of its own.
    pub fn line(&mut self, text: &str) {
        self.end_line();
        self.text(text);
        self.end_line();
    }

    /// Makes what follows start a line.
    pub fn end_line(&mut self) {
        let written = self.out.as_str();
        let is_at_start = written.is_empty() || written.ends_with('\n');
        self.pending = if is_at_start { String::new() } else { "\n".to_owned() };
    }

    pub fn blank_line(&mut self) {
        let written = self.out.as_str();
        let missing = if written.is_empty() {
            0
        } else {
            2_usize.saturating_sub(written.len() - written.trim_end_matches('\n').len())
        };
        self.pending.clear();
        self.out.push(&"\n".repeat(missing));
    }

    /// Writes `tokens` with `edits` made, but not the space before the first.
    /// Of two edits that overlap, the earlier or wider one counts.
    pub fn tokens(&mut self, source: &Source, tokens: Range<usize>, edits: &[Edit]) {
        let mut edits: Vec<&Edit> = edits.iter().collect();
        edits.sort_by_key(|edit| {
            (edit.tokens.start, !edit.tokens.is_empty(), usize::MAX - edit.tokens.end)
        });
        edits.dedup_by(|a, b| a.tokens == b.tokens && (a.text == b.text || !a.tokens.is_empty()));
        let mut edits = edits.into_iter().peekable();
        let mut at = tokens.start;
        loop {
            while let Some(edit) =
                edits.next_if(|edit| edit.tokens.start < at || edit.tokens == (at..at))
            {
                if edit.tokens == (at..at) {
                    self.text(&edit.text);
                }
            }
            if at >= tokens.end {
                return;
            }
            if at > tokens.start {
                self.gap(source, at);
            }
            match edits.next_if(|edit| edit.tokens.start == at) {
                Some(edit) if edit.text.is_empty() => {
                    (at, self.after_removal) = (edit.tokens.end, true)
                }
                Some(edit) if edit.text != source.slice(edit.tokens.clone()) => {
                    self.flush(&edit.text);
                    let start = source.bytes(at).start;
                    self.out.copy(&source.text, start..start);
                    self.out.push(&edit.text);
                    at = edit.tokens.end;
                }
                _ => {
                    self.flush(source.get(at));
                    self.out.copy(&source.text, source.bytes(at));
                    at += 1;
                }
            }
        }
    }

    /// Asks for a blank line before the next item. Only `Style::Indented` acts on it.
    pub fn set_apart(&mut self) {
        self.wants_blank_line = true;
    }

    /// Passes over the space before the token `at`, which starts an item that is left out.
    pub fn skip(&mut self, source: &Source, at: usize) {
        self.wants_blank_line |= source.text.content[source.gap(at)].contains("\n\n");
    }

    /// Writes what the style keeps of the space and comments before the token `at`.
    pub fn gap(&mut self, source: &Source, at: usize) {
        let bytes = source.gap(at);
        let gap = &source.text.content[bytes.clone()];
        let is_blank = self.style == Style::Compact || gap.trim().is_empty();
        if std::mem::take(&mut self.after_removal) && is_blank && !gap.contains('\n') {
            return;
        }
        match (self.style, gap.rsplit_once('\n')) {
            (_, None) if gap.is_empty() => {}
            (Style::Compact, None) if self.pending.is_empty() => self.pending.push(' '),
            (Style::Compact, None) => {}
            (Style::Compact, Some((_, line))) => {
                let indent = line.chars().map_while(|c| " \t".find(c).map(|tab| 1 + 3 * tab));
                self.pending = "\n".to_owned() + &"\t".repeat(indent.sum::<usize>() / 4);
            }
            (Style::Indented, _) => {
                for (index, line) in gap.split('\n').enumerate() {
                    // A line whose tokens were all removed has its line break already.
                    let breaks = self.pending.matches('\n').count();
                    match index {
                        0 => {}
                        1 => self.pending = "\n".repeat(breaks.max(1)),
                        _ => self.pending = "\n".repeat((breaks + 1).min(2)),
                    }
                    if line.trim().is_empty() { self.pending += line } else { self.text(line) }
                }
            }
            (Style::AsWritten, _) => {
                self.flush(gap);
                self.out.copy(&source.text, bytes);
            }
        }
    }

    /// Writes the white space before `next`. An indented block has no blank line at either end.
    fn flush(&mut self, next: &str) {
        self.after_removal = false;
        let pending = std::mem::take(&mut self.pending);
        let (breaks, indent) = pending.split_at(pending.rfind('\n').map_or(0, |last| last + 1));
        let was_apart = std::mem::take(&mut self.wants_blank_line);
        if self.style != Style::Indented {
            return self.out.push(&pending);
        }
        let is_at_an_edge = self.out.as_str().ends_with(['{', '\n']) || next == "}";
        self.out.push(match breaks.len() {
            0 => "",
            _ if is_at_an_edge => "\n",
            _ if was_apart => "\n\n",
            _ => breaks,
        });
        if self.out.as_str().ends_with('\n') {
            self.out.push(&"  ".repeat(self.depth));
        }
        self.out.push(indent);
    }
}
