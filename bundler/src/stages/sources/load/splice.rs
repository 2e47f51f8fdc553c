//! Putting an expansion in the place of its call, among statements or within an expression.

use std::ops::Range;

use crate::base::text::{Builder, Edits};
use crate::base::tokens::Source;
use crate::stages::sources::context::is_call;
use crate::stages::sources::path::Path;

/// The edit that puts `expansion`, with the `inner` edits made, in the place of `call`.
pub(super) fn replacement(
    source: &Source,
    call: Range<usize>,
    expansion: &Source,
    inner: Edits,
) -> Option<(Range<usize>, Builder)> {
    let (before, after) = (source.before(call.start, 1), source.get(call.end));
    let has_braces = source.before(call.end, 1) == "}";
    let has_attribute = before == "]";
    let is_statement = (has_attribute || matches!(before, "" | "{" | "}" | ";"))
        && (matches!(after, ";" | "}" | "") || has_braces && !matches!(after, "." | "?" | "]"));
    let mut tokens = 0..expansion.len();
    let ends_in_semicolon = expansion.before(tokens.end, 1) == ";";
    let is_one_tree = expansion.next(0) == tokens.end
        || Path::at(expansion, 0).is_some_and(|(_, end)| {
            end == tokens.end
                || is_call(expansion, end - 1) && expansion.next(end + 1) == tokens.end
        });
    let (open, close) = match is_statement {
        // The attribute has to cover every statement, and braces would hide what those declare.
        true if has_attribute => {
            let declares = |at| {
                matches!(
                    expansion.get(at),
                    "let" | "fn" | "struct" | "enum" | "use" | "const" | "static" | "type"
                )
            };
            expansion.trees(tokens.clone()).all(|at| !declares(at)).then_some(("{ ", " }"))?
        }
        true => ("", if ends_in_semicolon || matches!(after, ";" | "}" | "") { "" } else { ";" }),
        false if is_one_tree && inner.is_empty() && expansion.get(0) != "{" => ("", ""),
        false => ("(", ")"),
    };
    tokens.end -= usize::from(ends_in_semicolon && (!is_statement || after == ";"));
    let mut text = Builder::from(open);
    text.append(expansion.text.part_edited(expansion.extent(tokens), inner));
    text.push(close);
    Some((source.extent(call), text))
}
