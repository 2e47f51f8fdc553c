//! Fitting a macro's output into the place of its call, so that it parses as it did on its own.

use std::sync::Arc;

use super::layout::margin;
use super::plan::{Plan, Position};
use super::syntax;
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Edits};
use crate::base::tokens::{Source, TokenKind, is_keyword};
use crate::stages::sources::context::is_call;

/// The text that replaces the tokens of `plan` in `source`, given the `outputs` of its macros.
pub(super) fn splice(source: &Source, plan: &Plan, outputs: &[Arc<Source>]) -> Result<Builder> {
    let mut parts = Vec::from_iter(plan.kept.clone());
    for output in outputs {
        let mut edits = punctuation(source, plan, output);
        edits.extend(attributes(source, plan, &output.text.content)?);
        parts.push(output.text.edited(edits));
    }
    // The spaces keep the first and last tokens from joining their neighbours.
    let pad = |at: usize, sides: &[&str]| {
        let touches = source.gap(at).is_empty() && at > 0 && at < source.len();
        let is_safe = sides.iter().any(|it| matches!(*it, "(" | ")" | "[" | "]" | "," | ";"));
        if touches && !is_safe { " " } else { "" }
    };
    let (start, end) = (plan.tokens.start, plan.tokens.end);
    let mut text = Builder::from(pad(start, &[source.before(start, 1)]));
    for (index, part) in parts.iter().filter(|it| !it.content.is_empty()).enumerate() {
        if index > 0 {
            text.push(&format!("\n{}", margin(source, start)));
        }
        text.copy(part, 0..part.content.len());
    }
    text.push(pad(end, &[source.get(end)]));
    Ok(text)
}

/// The error that `output` is, if it has a `compile_error!` outside any item.
pub(super) fn compile_error(output: &Source) -> Option<Error> {
    let call = output.trees(0..output.len()).find(|&at| {
        let is_conditional = (0..at).any(|at| output.matches(at, &["#", "[", "cfg"]));
        output.get(at) == "compile_error" && is_call(output, at) && !is_conditional
    })?;
    let message = output.string(call + 3);
    let message = message.unwrap_or_else(|| output.slice(output.inside(call + 2)).to_owned());
    Some(Error::in_code(message).at(output.place(call..output.next(call + 2))))
}

/// The edits that make `output` one operand, or end its last statement.
fn punctuation(source: &Source, plan: &Plan, output: &Source) -> Edits {
    let (before, after) = (source.before(plan.tokens.start, 1), source.get(plan.tokens.end));
    let (last, end) = (output.before(output.len(), 1), output.text.content.len());
    match plan.position {
        Position::Items => Edits::new(),
        Position::Statements => {
            let statements = syntax::statements(&output.text.content).unwrap_or_default();
            let is_ended =
                matches!(last, "" | ";") || matches!(statements.last(), Some(syn::Stmt::Item(_)));
            let needs_one = source.before(plan.tokens.end, 1) == ";" || after != "}" && last != "}";
            Edits::from_iter((needs_one && !is_ended).then(|| (end..end, ";".into())))
        }
        Position::Operand => {
            let is_set_apart = matches!(before, "(" | "[" | "," | "=" | "=>" | ":")
                && matches!(after, ")" | "]" | "," | ";");
            let is_tail = matches!(before, "{" | "}" | ";") && after == "}";
            if is_set_apart && before != "=>" || is_atom(output) || is_tail && is_block(output) {
                return Edits::new();
            }
            vec![(0..0, "(".into()), (end..end, ")".into())]
        }
    }
}

/// Whether no operator can take `output` apart: it is a literal, a path, a call or the like.
fn is_atom(output: &Source) -> bool {
    output.trees(0..output.len()).all(|at| match (output.kind(at), output.get(at)) {
        (TokenKind::Word, word) => !is_keyword(word) || output.len() == 1,
        (TokenKind::Literal, literal) => !literal.ends_with('.'),
        (_, "!") => at > 0,
        (_, token) => matches!(token, "::" | "(" | "["),
    })
}

fn is_block(output: &Source) -> bool {
    output.get(0) == "{" && output.next(0) == output.len()
}

/// The edits that put the call's `cfg` attributes on each item of `output`, and the derives that
/// came before the macro back on their type.
fn attributes(source: &Source, plan: &Plan, output: &str) -> Result<Edits> {
    let conditions = plan.conditions(source);
    if conditions.is_empty() && plan.derives.is_empty() {
        return Ok(Edits::new());
    }
    let statements = syntax::statements(output)
        .ok_or_else(|| Error::new("cannot tell the items in this macro's output apart"))?;
    let items: Vec<_> = statements.iter().map(syntax::bytes).collect();
    let shape = plan.requests.first().and_then(|it| syntax::shape(&it.input.content));
    let same_type = items.iter().find(|&it| syntax::shape(&output[it.clone()]) == shape);
    if !plan.derives.is_empty() && same_type.is_none() {
        return Err(Error::new(
            "this macro changes the fields of a type that has a derive before it",
        )
        .help("move the `#[derive(...)]` below the macro"));
    }
    let edits = items.iter().map(|item| {
        let derives = plan.derives.iter().filter(|_| same_type == Some(item));
        let mut text = Builder::default();
        for attribute in conditions.iter().chain(derives) {
            text.append(source.copy(attribute.clone()));
            text.push(&format!("\n{}", margin(source, plan.tokens.start)));
        }
        (item.start..item.start, text)
    });
    Ok(edits.collect())
}
