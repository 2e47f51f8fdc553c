//! Paths and `use` trees. They are read from tokens, since there is no syntax tree inside a macro.

use std::ops::Range;

use crate::base::tokens::{Source, TokenKind, is_keyword};
use crate::stages::project::CrateId;

const PLACEHOLDER: &str = "__sente_crate_";

/// The word that `$crate` becomes when a macro of `krate` is expanded.
pub(crate) fn placeholder(krate: CrateId) -> String {
    format!("{PLACEHOLDER}{}", krate.0)
}

/// The crate that `word` stands for, if it is such a word.
pub(crate) fn placeholder_for(word: &str) -> Option<CrateId> {
    word.strip_prefix(PLACEHOLDER)?.parse().ok().map(CrateId)
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Root {
    /// The first segment is looked up where the path stands.
    Relative,
    /// It starts with `::`.
    Global,
    /// It starts with `$crate`.
    Definer,
    /// It starts with the [`placeholder`] that `$crate` becomes in an expansion.
    Crate(CrateId),
    /// It starts with a macro's variable, as in `$module::name`.
    Variable,
    /// It follows a type in angle brackets, as `::new` does in `Vec::<u8>::new`.
    Type,
}

#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub root: Root,
    /// Its first token.
    pub start: usize,
    /// The tokens of its names, after the root.
    pub segments: Vec<usize>,
}

impl Path {
    /// The longest path that starts at the token `start`, and the token after it.
    pub fn at(source: &Source, start: usize) -> Option<(Self, usize)> {
        let is_name = |at| source.kind(at) == TokenKind::Word && !is_keyword(source.get(at));
        let word = source.get(start);
        let (root, mut segments, mut end) = match word {
            "$" if source.get(start + 1) == "crate" => (Root::Definer, vec![], start + 2),
            "$" if source.kind(start + 1) == TokenKind::Word => (Root::Variable, vec![], start + 2),
            "::" if follows_type(source, start) => (Root::Type, vec![], start),
            "::" => (Root::Global, vec![], start),
            "dyn" if !source.gap(start + 1).is_empty() => return None,
            _ if !is_name(start) => return None,
            _ => match placeholder_for(word) {
                Some(krate) => (Root::Crate(krate), vec![], start + 1),
                None => (Root::Relative, vec![start], start + 1),
            },
        };
        while source.get(end) == "::" && is_name(end + 1) {
            segments.push(end + 1);
            end += 2;
        }
        (end > start).then_some((Self { root, start, segments }, end))
    }

    pub fn names<'s>(&self, source: &'s Source) -> Vec<&'s str> {
        self.segments.iter().map(|&at| source.name(at)).collect()
    }
}

/// Whether the `::` at `at` continues a path after generic arguments, as in `Vec::<u8>::new`.
fn follows_type(source: &Source, at: usize) -> bool {
    let mut depth = 0;
    let mut back = at;
    while let Some(last) = back.checked_sub(1) {
        back = source.partner(last).min(last);
        match (source.get(last), depth) {
            (">", _) => depth += 1,
            (">>", _) => depth += 2,
            (_, 0) | (";" | "(" | "[" | "{" | "=>", _) => return false,
            ("<", _) => depth -= 1,
            ("<<", _) => depth -= 2,
            _ => {}
        }
        if depth <= 0 {
            return !matches!(source.before(back, 1), "impl" | "for");
        }
    }
    false
}

/// One leaf of a `use` tree.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub path: Path,
    pub binds: Binds,
    /// Whether it ends in `self` or `*`, so that its path names no value or macro.
    pub only_types: bool,
    /// The entries of `{...}` lists that it lies in, outermost first. For `c` in
    /// `use a::{b::{c, d}, e}`, they are `b::{c, d}` and `c`.
    pub branches: Vec<Range<usize>>,
    /// Its last token.
    pub last: usize,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Binds {
    /// The name at this token.
    Name(usize),
    Glob,
    /// `as _`, or an empty list.
    Nothing,
}

/// The imports of the declaration whose `use` is the token at `at`, and the token after its `;`.
pub(crate) fn imports(source: &Source, at: usize) -> Option<(Vec<Import>, usize)> {
    let mut trees = source.trees(at..source.len());
    let end = trees.find(|&at| source.get(at) == ";" || source.kind(at) == TokenKind::Close)?;
    let mut found = Vec::new();
    tree(source, at + 1..end, None, &[], &mut found)?;
    Some((found, end + 1)).filter(|_| source.get(end) == ";")
}

/// The `extern crate name as alias` at the token `at`, read as the import `::name as alias`.
pub(crate) fn extern_crate(source: &Source, at: usize) -> Option<Import> {
    if !source.matches(at, &["extern", "crate"]) || source.kind(at + 2) != TokenKind::Word {
        return None;
    }
    let last = if source.get(at + 3) == "as" { at + 4 } else { at + 2 };
    let binds = if source.get(last) == "_" { Binds::Nothing } else { Binds::Name(last) };
    let path = Path { root: Root::Global, start: at + 2, segments: vec![at + 2] };
    Some(Import { path, binds, only_types: true, branches: Vec::new(), last })
}

fn tree(
    source: &Source,
    tokens: Range<usize>,
    prefix: Option<&Path>,
    branches: &[Range<usize>],
    found: &mut Vec<Import>,
) -> Option<()> {
    let (own, mut at) = match Path::at(source, tokens.start) {
        Some((path, _)) if path.root == Root::Variable => return None,
        Some((path, end)) => (Some(path), end),
        None if source.get(tokens.start) == "::" => {
            (Some(Path { root: Root::Global, start: tokens.start, segments: vec![] }), tokens.start)
        }
        None => (None, tokens.start),
    };
    let mut path = match (prefix.cloned(), own) {
        (Some(mut path), Some(own)) => {
            path.segments.extend(own.segments);
            Some(path)
        }
        (prefix, own) => prefix.or(own),
    };
    at += usize::from(source.get(at) == "::");
    let mut only_types = false;
    if let Some(path) = &mut path
        && path
            .segments
            .last()
            .is_some_and(|&last| source.get(last) == "self" && last != path.start)
    {
        path.segments.pop();
        only_types = true;
    }
    let binds = match source.get(at) {
        _ if at == tokens.end => Binds::Name(*path.as_ref()?.segments.last()?),
        "*" => Binds::Glob,
        "as" if source.get(at + 1) == "_" => Binds::Nothing,
        "as" if source.kind(at + 1) == TokenKind::Word => Binds::Name(at + 1),
        "{" if source.inside(at).is_empty() => Binds::Nothing,
        "{" => {
            return source.list(source.inside(at)).try_for_each(|entry| {
                let branches = [branches, std::slice::from_ref(&entry)].concat();
                tree(source, entry, path.as_ref(), &branches, found)
            });
        }
        _ => return None,
    };
    only_types |= binds == Binds::Glob;
    let path = path.unwrap_or(Path { root: Root::Relative, start: at, segments: vec![] });
    let (branches, last) = (branches.to_vec(), tokens.end - 1);
    found.push(Import { path, binds, only_types, branches, last });
    Some(())
}
