//! Everything in a run of tokens that may refer to an item.
//!
//! A local variable is not distinguished from an item of the same name. That is safe: a false
//! mention only keeps an item that could have been removed.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::attribute::Attribute;
use super::context::{Context, Contexts, is_call};
use super::path::{self, Import, Path, Root};
use crate::base::tokens::{Source, TokenKind};

/// Attributes whose arguments name no item.
#[rustfmt::skip]
const INERT_ATTRIBUTES: [&str; 16] = [
    "allow", "cfg", "cold", "deny", "deprecated", "doc", "expect", "forbid", "inline", "link",
    "macro_export", "macro_use", "must_use", "path", "repr", "warn",
];

#[derive(Debug)]
pub(crate) enum Mention {
    Path(Reference),
    /// The token of the name in a method call, or of a nested `fn` or `const`, which may implement
    /// a trait's member of that name.
    Member(usize),
    /// A name in the braces of a format string.
    Formatted(String),
    /// An import inside a block or a macro.
    Import(Import),
}

impl Mention {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(Reference { path, .. }) | Self::Import(Import { path, .. }) => Some(path),
            Self::Member(_) | Self::Formatted(_) => None,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Reference {
    pub path: Path,
    pub usage: Usage,
    /// Whether a macro may put more segments after it, as in `module::$name`.
    pub is_open: bool,
    /// Whether `::*` follows it. That happens in a glob import that could not be read as an import,
    /// because it holds a macro's variable.
    pub is_glob: bool,
    /// Whether it stands in a `mod` inside a block or a macro.
    pub in_module: bool,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Usage {
    /// A type, a trait or a value.
    Plain,
    /// A macro, an attribute or a derive.
    Macro,
    /// An argument of a macro, which may become anything.
    Loose,
}

/// The mentions in `tokens`. If they are an item, `own_name` is the token of its name, which is not
/// a mention.
pub(crate) fn scan(
    source: &Source,
    tokens: Range<usize>,
    own_name: Option<usize>,
) -> impl Iterator<Item = Mention> {
    let contexts = Contexts::of(source, tokens.clone());
    let mut attribute_end = 0;
    let mut at = tokens.start;
    let step = move || {
        let context = (at < tokens.end).then(|| contexts.at(at))?;
        let mut mentions = Vec::new();
        let mut next = at + 1;
        if context.in_matcher || Some(at) == own_name {
            // Nothing is referred to.
        } else if let Some(attribute) = Attribute::at(source, at) {
            attribute_end = attribute.tokens.end;
            if is_inert(source, &attribute) {
                next = attribute_end;
            }
        } else if source.get(at) == "use"
            && let Some((imports, end)) = path::imports(source, at)
        {
            mentions.extend(imports.into_iter().map(Mention::Import));
            next = end;
        } else if let Some(import) = path::extern_crate(source, at) {
            next = import.last + 1;
            mentions.push(Mention::Import(import));
        } else if source.kind(at) == TokenKind::Literal && context.in_macro() {
            mentions.extend(captures(source.get(at)).map(|name| Mention::Formatted(name.into())));
        } else if let Some((path, end)) = Path::at(source, at) {
            mentions.extend(classify(source, path, end, context, at < attribute_end));
            next = end;
        }
        at = next;
        Some(mentions)
    };
    std::iter::from_fn(step).flatten()
}

/// Whether `attribute` names no item. A macro may supply a value, as in `#[deprecated = why!()]`,
/// but documentation is removed together with its calls.
fn is_inert(source: &Source, attribute: &Attribute) -> bool {
    let name = attribute.name(source);
    let has_call = || attribute.tokens.clone().any(|at| is_call(source, at));
    INERT_ATTRIBUTES.contains(&name) && (name == "doc" || !has_call())
}

/// Like [`scan`], but with only the first of the types and values that are spelled alike. A table
/// may name `None` a million times.
pub(crate) fn distinct(
    source: &Source,
    tokens: Range<usize>,
    own_name: Option<usize>,
) -> impl Iterator<Item = Mention> {
    let mut seen = FxHashSet::default();
    scan(source, tokens, own_name).filter(move |mention| match mention {
        Mention::Path(Reference { path, usage, is_open: false, in_module, .. })
            if *usage != Usage::Macro =>
        {
            let Some(&last) = path.segments.last() else { return true };
            let manner = (*usage == Usage::Loose, path.root == Root::Type, *in_module);
            seen.insert((source.slice(path.start..last + 1), manner, source.get(last + 1) == "="))
        }
        _ => true,
    })
}

fn classify(
    source: &Source,
    path: Path,
    end: usize,
    context: Context,
    in_attribute: bool,
) -> Option<Mention> {
    let (before, after) = (source.before(path.start, 1), source.get(end));
    let is_word = path.root == Root::Relative && path.segments.len() == 1;
    let is_open = after == "::" && source.get(end + 1) != "<";
    let is_glob = is_open && source.get(end + 1) == "*";
    let usage = match before {
        _ if is_call(source, end - 1) => Usage::Macro,
        _ if context.in_arguments => Usage::Loose,
        _ if in_attribute => Usage::Macro,
        "." if is_word => {
            let is_method = matches!(after, "(" | "::") || context.in_definition;
            return is_method.then_some(Mention::Member(path.start));
        }
        "fn" if is_word => return Some(Mention::Member(path.start)),
        "const" if is_word && after == ":" => return Some(Mention::Member(path.start)),
        // A field or a parameter, unless it is the type in a `where` clause.
        _ if is_word && after == ":" && source.name(path.start).starts_with(char::is_lowercase) => {
            return None;
        }
        _ => Usage::Plain,
    };
    let says_something = is_open || !path.segments.is_empty() || path.root != Root::Variable;
    let reference = Reference { path, usage, is_open, is_glob, in_module: context.in_module };
    says_something.then_some(Mention::Path(reference))
}

/// The names in `{name}`, `{name:?}` and `{:name$}`.
pub(crate) fn captures(literal: &str) -> impl Iterator<Item = &str> {
    let is_part = |c: char| c.is_alphanumeric() || c == '_';
    let holes = literal.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    holes.flat_map(move |hole| {
        let (argument, format) = hole.split_once(':').unwrap_or((hole, ""));
        let counts = format.split_inclusive('$').filter_map(|part| part.strip_suffix('$'));
        let counts = counts.filter_map(move |part| part.rsplit(|c| !is_part(c)).next());
        counts.map(|name| name.trim_start_matches('0')).chain([argument.trim()])
    })
}
