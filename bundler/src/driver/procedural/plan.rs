//! What one step of expansion replaces, and which macros it has to run for that.

use std::ops::Range;
use std::sync::Arc;

use super::find::{Call, enclosing, with_attributes};
use super::run::{INVISIBLE, Request};
use crate::base::text::{Builder, Edits, Text};
use crate::base::tokens::{Source, TokenKind};
use crate::stages::sources::{Item, attribute};

/// Replaces `tokens` by `kept`, followed by the output of each request.
pub(super) struct Plan {
    pub tokens: Range<usize>,
    pub position: Position,
    pub kept: Option<Arc<Text>>,
    pub requests: Vec<Request>,
    /// Standard derives that came before an attribute macro. They apply to the item as it was, and
    /// the macro does not see them.
    pub derives: Vec<Range<usize>>,
}

/// What rustc parses a macro's output as.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) enum Position {
    Items,
    Statements,
    /// One expression, type or pattern.
    Operand,
}

impl Plan {
    /// A plan with nothing in place of `tokens` yet.
    pub fn replacing(tokens: Range<usize>, position: Position) -> Self {
        Self { tokens, position, kept: None, requests: Vec::new(), derives: Vec::new() }
    }

    /// The same for the call `path!(...)`, which is in `holder` or is the whole of it.
    pub fn replacing_call(holder: &Item, path: Range<usize>) -> Self {
        let (source, item) = (holder.source(), holder.span.tokens.clone());
        let (start, end) = (with_attributes(source, path.start), source.next(path.end + 1));
        if start == item.start {
            return Self::replacing(item, Position::Items);
        }
        let bracket = enclosing(source, start).map_or("{", |at| source.get(at));
        let after_inner_attribute = source.before(start, 1) == "]"
            && source.before(source.partner(start - 1), 1) == "!"
            || source.kind(start - 1) == TokenKind::Doc;
        let starts = matches!(source.before(start, 1), "{" | "}" | ";") || after_inner_attribute;
        let goes_on = matches!(source.get(end), "." | "?" | "=>" | "|" | "," | ":");
        let ends = source.get(end) == ";" || source.before(end, 1) == "}" && !goes_on;
        if starts && ends && bracket == "{" {
            Self::replacing(start..end + usize::from(source.get(end) == ";"), Position::Statements)
        } else {
            Self::replacing(path.start..end, Position::Operand)
        }
    }

    /// The plan for a function-like macro.
    pub fn of_function(holder: &Item, call: &Call) -> Self {
        let source = holder.source();
        let input = part(source, source.inside(call.path.end + 1), Edits::new());
        let request = Request::of(call, Builder::default().finish(), input);
        Self { requests: vec![request], ..Self::replacing_call(holder, call.path.clone()) }
    }

    /// The `cfg` attributes of what is replaced, which are all for the judge's compiler to decide.
    pub fn conditions(&self, source: &Source) -> Vec<Range<usize>> {
        let attributes = attribute::outer(source, self.tokens.start);
        attributes.filter(|it| it.name(source) == "cfg").map(|it| it.tokens).collect()
    }
}

impl Request {
    pub fn of(call: &Call, arguments: Arc<Text>, input: Arc<Text>) -> Self {
        Self { callee: call.callee, name: call.name(), place: call.place.clone(), arguments, input }
    }
}

/// A copy of `tokens` with `edits` made, as a macro is to be given it. The parentheses that sente's
/// expander put around an `$expression` are marked, since rustc passes on an invisible group.
pub(super) fn part(source: &Source, tokens: Range<usize>, mut edits: Edits) -> Arc<Text> {
    let stands_for_variable = |&at: &usize| {
        let place = source.place(at..at + 1);
        place.is_some_and(|it| it.file_text()[it.range().start..].starts_with('$'))
    };
    let invisible = tokens.clone().filter(|&at| source.get(at) == "(").filter(stands_for_variable);
    let marks = invisible.map(|at| source.bytes(at).end);
    edits.extend(marks.map(|end| (end..end, format!("{INVISIBLE} ").into())));
    edited(source, tokens, edits)
}

/// A copy of `tokens` with `edits` made.
pub(super) fn edited(source: &Source, tokens: Range<usize>, edits: Edits) -> Arc<Text> {
    let start = source.bytes(tokens.start).start;
    let shifted =
        edits.into_iter().map(|(bytes, text)| (bytes.start - start..bytes.end - start, text));
    source.copy(tokens).finish().edited(shifted.collect())
}

/// The edit that removes `tokens` and the white space after them.
pub(super) fn removal(source: &Source, tokens: Range<usize>) -> (Range<usize>, Builder) {
    let (bytes, content) = (source.extent(tokens), &source.text.content);
    (bytes.start..content.len() - content[bytes.end..].trim_start().len(), Builder::default())
}
