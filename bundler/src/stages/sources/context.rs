//! What surrounds each token, as far as it changes how the token may be read or edited.

use std::ops::Range;

use crate::base::tokens::{Source, TokenKind, is_keyword};

/// Macros of the standard library whose arguments are ordinary code.
#[rustfmt::skip]
const PLAIN_MACROS: [&str; 24] = [
    "assert", "assert_eq", "assert_ne", "concat", "dbg", "debug_assert", "debug_assert_eq",
    "debug_assert_ne", "eprint", "eprintln", "format", "format_args", "matches", "panic", "print",
    "println", "stringify", "thread_local", "todo", "unimplemented", "unreachable", "vec", "write",
    "writeln",
];

pub(crate) fn is_plain_macro(name: &str) -> bool {
    PLAIN_MACROS.contains(&name)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Context {
    /// Among the arguments of any macro.
    pub in_call: bool,
    /// Among the arguments of a macro that is not one of the `PLAIN_MACROS`, so that they need not
    /// be ordinary code.
    pub in_arguments: bool,
    pub in_stringify: bool,
    /// In the rules of a `macro_rules!`.
    pub in_definition: bool,
    /// In the part of a rule before `=>`.
    pub in_matcher: bool,
    /// In the braces of a `mod`.
    pub in_module: bool,
}

impl Context {
    pub fn in_macro(self) -> bool {
        self.in_call || self.in_definition
    }

    /// Whether the token counts as it is spelled, so that it must not be edited.
    pub fn is_literal(self) -> bool {
        self.in_stringify || self.in_matcher
    }

    /// The context inside the group that opens at `at`.
    fn within(mut self, source: &Source, at: usize) -> Self {
        let name = 1 + usize::from(source.before(at, 2) == "$");
        if source.before(at, name + 1) == "!" && source.before(at, name + 2) == "macro_rules" {
            self.in_definition = true;
        } else if source.before(at, name + 1) == "mod" {
            self.in_module = true;
        } else if is_call(source, at.wrapping_sub(2)) {
            let name = source.before(at, 2);
            self.in_call = true;
            self.in_arguments |= !is_plain_macro(name);
            self.in_stringify |= name == "stringify";
        } else if self.in_definition && source.get(source.next(at)) == "=>" {
            let after_rule = source.before(at, 1) == ";" || source.before(at, 4) == "macro_rules";
            self.in_matcher |= after_rule;
        }
        self
    }
}

/// Whether the token at `at` is the name in `name!(...)`.
pub(crate) fn is_call(source: &Source, at: usize) -> bool {
    source.kind(at) == TokenKind::Word
        && source.get(at + 1) == "!"
        && source.kind(at + 2) == TokenKind::Open
        && !is_keyword(source.get(at))
}

/// The context of each token of a run.
pub(crate) struct Contexts {
    /// Each token whose context is not that of the token before it.
    changes: Vec<(usize, Context)>,
}

impl Contexts {
    pub fn of(source: &Source, tokens: Range<usize>) -> Self {
        let mut outer = Vec::new();
        let mut current = Context::default();
        let mut step = |at| match source.kind(at) {
            TokenKind::Open => {
                outer.push(current);
                let inner = current.within(source, at);
                std::mem::replace(&mut current, inner)
            }
            TokenKind::Close => {
                current = outer.pop().unwrap_or_default();
                current
            }
            _ => current,
        };
        let mut last = Context::default();
        let contexts = tokens.map(|at| (at, step(at)));
        Self {
            changes: contexts.filter(|&(_, it)| std::mem::replace(&mut last, it) != it).collect(),
        }
    }

    pub fn at(&self, at: usize) -> Context {
        let earlier = &self.changes[..self.changes.partition_point(|&(start, _)| start <= at)];
        earlier.last().map_or_else(Context::default, |&(_, context)| context)
    }
}

/// Whether a lone `_` or a `const` block starts at `at`. `expr` matches them since edition 2024.
pub(crate) fn is_newer_expression(source: &Source, at: usize) -> bool {
    let is_argument =
        matches!(source.before(at, 1), "," | ";" | "=>" | "=" | ":") || source.before(at, 2) == "!";
    let is_lone =
        source.kind(at + 1) == TokenKind::Close || matches!(source.get(at + 1), "," | ";");
    is_argument && (source.get(at) == "_" && is_lone || source.matches(at, &["const", "{"]))
}
