//! Turning the tokens that a macro returned into text.
//!
//! Tokens from the macro's input are copied, with the space and comments between them. So the
//! user's code stays as written, and leads back to its own lines. The rest leads to the call.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::run::{INVISIBLE, Kind, Output, Token};
use crate::base::text::{Builder, Text};
use crate::base::tokens::{Source, TokenKind, is_keyword};

/// The text of `output`, and the offsets in it of the tokens that are private to the macro.
/// The macro is named by the token `name` of `call`.
pub(super) fn lay_out(output: &Output, call: &Source, name: usize) -> (Arc<Text>, BTreeSet<usize>) {
    let mut writer = Writer {
        requests: &output.requests,
        tokens: visible(output),
        margin: margin(call, name),
        text: Builder::default(),
        brackets: Vec::new(),
        copied_to: None,
        last: String::new(),
    };
    let mut private = BTreeSet::new();
    let mut at = 0;
    while let Some(&(token, spelling)) = writer.tokens.get(at) {
        let doc = writer.doc_comment(at);
        let copy = doc.as_ref().map(|(bytes, _)| bytes.clone()).or_else(|| writer.original(at));
        writer.separate(at, copy.as_ref());
        private.extend(token.is_private.then_some(writer.text.as_str().len()));
        match (&copy, &token.origin) {
            (Some(bytes), _) => writer.text.copy(&output.requests.text, bytes.clone()),
            (None, Some(near)) => writer.write(&output.requests.text, near.start, spelling),
            (None, None) => writer.write(&call.text, call.bytes(name).start, spelling),
        }
        writer.copied_to = copy.map(|bytes| bytes.end);
        match doc {
            Some((_, next)) => (at, writer.last) = (next, LINE_END.to_owned()),
            None => {
                writer.pass(at);
                at += 1;
            }
        }
    }
    if writer.last == LINE_END {
        writer.text.push("\n");
    }
    (writer.text.finish(), private)
}

/// The white space at the start of the line of the token `at`.
pub(super) fn margin(source: &Source, at: usize) -> &str {
    let before = &source.text.content[..source.bytes(at).start];
    let line = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// Stands for an attribute or a doc comment that has just been written.
const LINE_END: &str = "\n";

/// Each token that is to be written, with its spelling.
///
/// rustc parses the output of a procedural macro as if the invisible groups that it made were not
/// there, so they are left out. One that holds the `$expression` of a `macro_rules!` gets back the
/// parentheses that stood for it in the request.
fn visible(output: &Output) -> Vec<(&Token, &str)> {
    let request = &output.requests.text.content;
    let was_given = |token: &Token| {
        let written = token.origin.clone().and_then(|bytes| request.get(bytes));
        written.and_then(|it| it.strip_prefix('(')).is_some_and(|it| it.starts_with(INVISIBLE))
    };
    let spelled =
        output.tokens.iter().filter_map(|token| match (token.text.as_str(), token.kind) {
            ("", Kind::Open) if was_given(token) => Some((token, "(")),
            ("", Kind::Close) if was_given(token) => Some((token, ")")),
            ("", _) => None,
            (text, _) => Some((token, text)),
        });
    spelled.collect()
}

struct Writer<'a> {
    requests: &'a Source,
    tokens: Vec<(&'a Token, &'a str)>,
    margin: &'a str,
    text: Builder,
    /// The brackets that are open. That of an attribute is `#`.
    brackets: Vec<&'a str>,
    /// Where in the request the last token ended, if it was copied.
    copied_to: Option<usize>,
    /// The last token, with all the characters of an operator such as `::`.
    last: String,
}

impl Writer<'_> {
    /// The bytes of the request from which the token `at` can be copied. The span of a bracket
    /// covers its group, and that of `'a` two tokens, so the token may be at either end.
    fn original(&self, at: usize) -> Option<Range<usize>> {
        let (token, spelling) = self.tokens[at];
        let origin = token.origin.clone()?;
        let written = self.requests.text.content.get(origin.clone())?;
        if token.kind != Kind::Close && written.starts_with(spelling) {
            return Some(origin.start..origin.start + spelling.len());
        }
        written.ends_with(spelling).then(|| origin.end - spelling.len()..origin.end)
    }

    /// If the tokens from `at` on are a doc comment of the request, which a macro sees as
    /// `#[doc = "..."]`: its bytes, and the token after it.
    fn doc_comment(&self, at: usize) -> Option<(Range<usize>, usize)> {
        let origin = self.tokens[at].0.origin.clone().filter(|_| self.tokens[at].1 == "#")?;
        let is_doc = self.requests.kind(self.requests.tokens_in(origin.clone()).start);
        let open = at + 1 + usize::from(self.tokens.get(at + 1)?.1 == "!");
        let [bracket, word, _, _, close] = self.tokens.get(open..open + 5)? else { return None };
        (is_doc == TokenKind::Doc && [bracket.1, word.1, close.1] == ["[", "doc", "]"])
            .then_some((origin, open + 5))
    }

    /// Writes text of the macro's own, which leads back to `offset` in `near`.
    fn write(&mut self, near: &Arc<Text>, offset: usize, text: &str) {
        self.text.copy(near, offset..offset);
        self.text.push(text);
    }

    fn is_joined(&self, at: usize) -> bool {
        let Some(&(last, spelling)) = self.tokens.get(at.wrapping_sub(1)) else { return false };
        let is_punctuation = matches!(self.tokens[at].0.kind, Kind::Joint | Kind::Alone);
        spelling == "'" || last.kind == Kind::Joint && is_punctuation
    }

    /// Writes the space before the token `at`, which is to be copied from the bytes `copy`.
    fn separate(&mut self, at: usize, copy: Option<&Range<usize>>) {
        if at == 0 || self.is_joined(at) {
            return;
        }
        let run = (at + 1..self.tokens.len()).take_while(|&at| self.is_joined(at));
        let next: String = [at].into_iter().chain(run).map(|at| self.tokens[at].1).collect();
        let breaks = self.breaks_before(&next);
        if let Some(copy) = copy {
            let gap = self.requests.gap(self.requests.tokens_in(copy.clone()).start);
            let has_break = self.requests.text.content[gap.clone()].contains('\n');
            if self.copied_to == Some(copy.start) {
                return;
            }
            if gap.end == copy.start && (self.copied_to == Some(gap.start) || breaks && has_break) {
                return self.text.copy(&self.requests.text, gap);
            }
        }
        if breaks {
            let depth = self.brackets.iter().filter(|&&it| it == "{").count();
            let indent = "    ".repeat(depth.saturating_sub(usize::from(next == "}")));
            self.text.push(&format!("\n{}{indent}", self.margin));
        } else if !self.touches(at, &next) {
            self.text.push(" ");
        }
    }

    fn breaks_before(&self, next: &str) -> bool {
        let in_braces = self.brackets.last().is_none_or(|&it| it == "{");
        match (self.last.as_str(), next) {
            (LINE_END, _) => true,
            ("{", "}") | ("}", "," | ";" | "." | "?" | "else") => false,
            ("{", _) | (_, "}") => true,
            (";" | "}", _) => in_braces,
            (",", _) => self.brackets.last() == Some(&"{"),
            _ => false,
        }
    }

    /// Whether `next`, which starts at the token `at`, reads well and lexes the same with no space
    /// before it.
    fn touches(&self, at: usize, next: &str) -> bool {
        let (last, before, after) =
            (&*self.last, self.tokens[at - 1].0.kind, self.tokens[at].0.kind);
        let follows_operand = before == Kind::Close || before == Kind::Word && !is_keyword(last);
        match (last, next) {
            ("(" | "[", _) | (_, ")" | "]" | "}" | "," | ";") | ("#" | "#!" | "!", "(" | "[") => {
                true
            }
            ("::", "<") | ("$", "(") => true,
            (_, "." | "?" | ":" | "::" | "!" | "(" | "[" | "<" | ">") if follows_operand => true,
            ("." | "::" | "$" | "&" | "<", _) => after == Kind::Word,
            _ => false,
        }
    }

    /// Moves past the token `at`, which has been written.
    fn pass(&mut self, at: usize) {
        let (token, mut spelling) = self.tokens[at];
        match token.kind {
            Kind::Open if spelling == "[" && self.last.starts_with('#') => self.brackets.push("#"),
            Kind::Open => self.brackets.push(spelling),
            Kind::Close if self.brackets.pop() == Some("#") => spelling = LINE_END,
            _ => {}
        }
        if !self.is_joined(at) {
            self.last.clear();
        }
        self.last += spelling;
    }
}
