//! What a published crate can do without once its idle functions are emptied.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Squeezer;
use super::hollow::EMPTIED;
use crate::base::error::Result;
use crate::base::text::Edits;
use crate::base::tokens::Source;
use crate::stages::sources::Rewritten;
use crate::stages::sources::attribute::Attribute;
use crate::stages::sources::context::Contexts;

/// The traits of operators, which have no supertraits.
const OPERATORS: &str = "Add BitAnd BitOr BitXor Div Mul Neg Not Rem Shl Shr Sub";

impl Squeezer<'_> {
    pub(super) fn trim(&self) -> Result<Option<Rewritten>> {
        let functions = self.witness.functions(self.text, self.externs)?;
        let words =
            functions.iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let compiled: FxHashSet<_> = words.collect();
        let (mut crates, mut has_trimmed) = (self.crates(|_, _| {})?, false);
        for (_, (text, _)) in
            crates.iter_mut().filter(|it| self.program.project[*it.0].is_published)
        {
            let edits = edits(&*Source::lex(text.clone())?, &|name| !compiled.contains(name));
            has_trimmed |= !edits.is_empty();
            *text = text.edited(edits);
        }
        Ok(has_trimmed.then_some(crates))
    }
}

/// `is_idle` tells the traits of which no function is compiled.
fn edits(source: &Source, is_idle: &dyn Fn(&str) -> bool) -> Edits {
    let contexts = Contexts::of(source, 0..source.len());
    let is_code = |&at: &usize| !(contexts.at(at).in_matcher || contexts.at(at).in_arguments);
    let needless = (0..source.len()).filter(is_code).flat_map(|at| {
        let single = [hint, debug_assertion, last_comma, restriction]
            .iter()
            .find_map(|find| find(source, at));
        single.into_iter().chain(supertraits(source, at, is_idle))
    });
    needless.map(|tokens| (source.extent(tokens), "".into())).collect()
}

/// `#[inline]`, which matters little within one crate, or a stronger hint on an emptied function.
fn hint(source: &Source, at: usize) -> Option<Range<usize>> {
    let hint =
        Attribute::at(source, at).filter(|it| matches!(it.name(source), "inline" | "cold"))?;
    let mut rest = source.trees(hint.tokens.end..source.len());
    let body = rest.find(|&at| matches!(source.get(at), "{" | ";" | "}"))?;
    let is_emptied = source.get(body) == "{" && source.slice(body..source.next(body)) == EMPTIED;
    (is_emptied || source.slice(hint.tokens.clone()) == "#[inline]").then_some(hint.tokens)
}

/// A statement that does nothing in an optimised build.
fn debug_assertion(source: &Source, at: usize) -> Option<Range<usize>> {
    let is_one = matches!(source.get(at), "debug_assert" | "debug_assert_eq" | "debug_assert_ne")
        && matches!(source.before(at, 1), "{" | "}" | ";")
        && source.get(at + 1) == "!";
    let end = is_one.then(|| source.next(at + 2))?;
    (source.get(end) == ";").then_some(at..end + 1)
}

/// A comma that ends a list, other than in round brackets, where it may make a tuple.
fn last_comma(source: &Source, at: usize) -> Option<Range<usize>> {
    (source.get(at) == "," && matches!(source.get(at + 1), "}" | "]")).then_some(at..at + 1)
}

/// The `(crate)` in `pub(crate) fn`, and the like. An import may not be more public than its item.
fn restriction(source: &Source, at: usize) -> Option<Range<usize>> {
    let is_one = source.before(at, 1) == "pub"
        && source.get(at) == "("
        && matches!(source.get(at + 1), "crate" | "in" | "super")
        && matches!(source.get(source.next(at)), "const" | "fn" | "mod" | "struct" | "unsafe");
    is_one.then(|| at..source.next(at))
}

/// The bounds of the trait at `at` that call for impls of which nothing runs, and that imply no
/// others. Each comes with the `+` after it.
fn supertraits(source: &Source, at: usize, is_idle: &dyn Fn(&str) -> bool) -> Vec<Range<usize>> {
    if source.get(at) != "trait" {
        return Vec::new();
    }
    let is_leaf = |name: &str| {
        OPERATORS.split(' ').any(|it| it == name.trim_end_matches("Assign"))
            || (0..source.len()).any(|at| source.matches(at, &["trait", name, "{"]))
    };
    let (mut needless, mut start, mut depth) = (Vec::new(), None, 0);
    for at in source.trees(at..source.len()) {
        let word = source.get(at);
        if depth == 0 && matches!(word, ":" | "+" | "{" | "where") {
            let bound = start
                .replace(at + 1)
                .filter(|&it| is_leaf(source.get(it)) && is_idle(source.get(it)));
            needless.extend(bound.map(|start| start..at + usize::from(word == "+")));
            if matches!(word, "{" | "where") {
                break;
            }
        }
        if word.chars().all(|c| c == '<' || c == '>') {
            depth += word.len() as isize * if word.starts_with('<') { 1 } else { -1 };
        }
    }
    needless
}
