//! The compiler's `cfg_select!`, which keeps the first arm whose predicate holds.

use std::ops::Range;
use std::sync::Arc;

use super::builtin::BuiltinCall;
use crate::base::text::{Builder, Text};
use crate::base::tokens::{Source, TokenKind};

/// `predicate => code`. The predicate of the last arm may be `_`.
struct Arm {
    predicate: Range<usize>,
    code: Range<usize>,
}

/// The arms of the `cfg_select!` whose name is the token at `at`. Empty if it is no such name.
fn arms(source: &Source, at: usize) -> Vec<Arm> {
    let call = (source.get(at) == "cfg_select").then(|| BuiltinCall::at(source, at));
    let Some(BuiltinCall { arguments, .. }) = call.flatten() else { return Vec::new() };
    // The code of an arm need not end in a comma, so each predicate is read back from its arrow.
    let predicate = |arrow: usize| {
        let start = match source.kind(arrow - 1) {
            TokenKind::Close => source.partner(arrow - 1) - 1,
            TokenKind::Literal => arrow - 3,
            _ => arrow - 1,
        };
        (start - usize::from(source.before(start, 1) == "$")).max(arguments.start)..arrow
    };
    let arrows = source.trees(arguments.clone()).filter(|&at| source.get(at) == "=>");
    let predicates: Vec<_> = arrows.map(predicate).collect();
    let ends = predicates.iter().skip(1).map(|next| next.start).chain([arguments.end]);
    let arm = |(predicate, end): (&Range<usize>, usize)| {
        let code = predicate.end + 1..end - usize::from(source.before(end, 1) == ",");
        let is_block = source.get(code.start) == "{" && source.next(code.start) == code.end;
        let code = if is_block { source.inside(code.start) } else { code };
        Arm { predicate: predicate.clone(), code }
    };
    predicates.iter().zip(ends).map(arm).collect()
}

/// The predicates of the `cfg_select!` whose name is the token at `at`, if it is one.
pub(crate) fn predicates(source: &Source, at: usize) -> impl Iterator<Item = Range<usize>> {
    let all = arms(source, at).into_iter().map(|arm| arm.predicate);
    all.filter(|predicate| source.get(predicate.start) != "_")
}

/// What the `cfg_select!` at `at` comes to in the place of an item: each arm as a call of its own,
/// under the `cfg` that selects it, or for a lone `_` arm its code.
pub(super) fn expand(source: &Source, at: usize) -> Option<Arc<Text>> {
    let arms = arms(source, at);
    if source.get(arms.first()?.predicate.start) == "_" {
        return Some(source.copy(arms[0].code.clone()).finish());
    }
    let mut text = Builder::default();
    for (index, arm) in arms.iter().enumerate() {
        text.push("#[cfg(all(");
        for earlier in &arms[..index] {
            text.push(&format!("not({}), ", source.slice(earlier.predicate.clone())));
        }
        if source.get(arm.predicate.start) != "_" {
            text.append(source.copy(arm.predicate.clone()));
        }
        text.push("))] cfg_select! { _ => {");
        text.append(source.copy(arm.code.clone()));
        text.push("} }\n");
    }
    Some(text.finish())
}
