//! Spotting code that editions may treat differently, with no compiler.
//!
//! This is only a guess. It chooses what `--no-check` refuses outright.

use std::collections::BTreeMap;
use std::ops::Range;

use super::suspect::{Suspect, TAIL};
use crate::base::edition::Edition;
use crate::base::tokens::{Source, TokenKind};
use crate::stages::project::CrateId;
use crate::stages::prune::Selection;
use crate::stages::sources::context::{is_call, is_newer_expression};
use crate::stages::sources::{Item, Kind, Program};

/// Types of the standard library whose destructors can be observed.
#[rustfmt::skip]
const OBSERVABLE_DROPS: [&str; 19] = [
    "Drop", "BufWriter", "Child", "File", "LineWriter", "Mutex", "RefCell", "RwLock", "Sender",
    "SyncSender", "channel", "lock", "make_mut", "strong_count", "sync_channel", "try_unwrap",
    "unwrap_or_clone", "upgrade", "weak_count",
];

/// A suspect in each of `crates` that has one.
pub(super) fn in_crates(
    program: &Program<'_>,
    selection: &Selection,
    crates: impl Fn(CrateId) -> bool,
) -> BTreeMap<CrateId, Suspect> {
    let items = selection.written(program).map(|id| &program[id]).filter(|it| crates(it.krate));
    let mut items = items.peekable();
    let is_needed = items.peek().is_some();
    let anywhere = |test: fn(&Source, usize) -> bool| {
        let mut kept = selection.written(program).map(|id| &program[id]);
        is_needed && kept.any(|item| item.own_tokens().any(|at| test(item.source(), at)))
    };
    let drops_matter = anywhere(|source, at| OBSERVABLE_DROPS.contains(&source.get(at)));
    let has_boxed_slices =
        anywhere(|source, at| source.get(at) == "Box" || source.get(at) == "into_boxed_slice");
    let passes_newer_expressions = anywhere(is_newer_expression);
    let mut found = BTreeMap::new();
    for item in items {
        let (own, bundle) = (program.edition(item.krate), program.project.edition);
        let spotter = Spotter {
            item,
            source: item.source(),
            drops_matter,
            has_boxed_slices,
            passes_newer_expressions,
            upward: own < bundle,
        };
        let crossed: Vec<_> = own.min(bundle).steps_to(own.max(bundle)).map(|(_, to)| to).collect();
        let spot = |at| {
            let what = crossed.iter().find_map(|&to| {
                spotter
                    .silent(to, at)
                    .or_else(|| spotter.tail(to, at))
                    .or_else(|| spotter.loud(to, at))
            })?;
            Some(Suspect { what, place: item.source().place(at..at + 1) })
        };
        if found.get(&item.krate).is_none_or(Suspect::is_faint) {
            let clearest = item.own_tokens().filter_map(spot).min_by_key(Suspect::is_faint);
            found.extend(clearest.map(|suspect| (item.krate, suspect)));
        }
    }
    found
}

/// Each method looks at the token `at` for what changed with the edition `to`.
struct Spotter<'a> {
    item: &'a Item,
    source: &'a Source,
    /// Whether anything in the bundle could tell when a value is dropped.
    drops_matter: bool,
    has_boxed_slices: bool,
    passes_newer_expressions: bool,
    upward: bool,
}

impl Spotter<'_> {
    /// Code that compiles in both editions, but may behave differently.
    fn silent(&self, to: Edition, at: usize) -> Option<&'static str> {
        let source = self.source;
        match (to, source.get(at)) {
            (Edition::E2021, "into_iter") if self.may_be_an_array(at) => {
                Some("`.into_iter()` on an array")
            }
            (Edition::E2024, "into_iter") if self.may_be_an_array(at) && self.has_boxed_slices => {
                Some("`.into_iter()` on a boxed slice")
            }
            (Edition::E2021, "panic" | "unreachable") => self.lone_message(at, 0),
            (Edition::E2021, "assert" | "debug_assert") => self.lone_message(at, 1),
            (Edition::E2021, "|" | "||") if self.captures_a_part(at) => {
                Some("what a closure captures")
            }
            (Edition::E2024, "if") if self.drops_matter && source.get(at + 1) == "let" => {
                block_before_else(source, at).map(|_| "when `if let` drops its temporaries")
            }
            _ => None,
        }
    }

    /// A block whose last expression may hold a temporary, after a local variable.
    fn tail(&self, to: Edition, at: usize) -> Option<&'static str> {
        let source = self.source;
        if to != Edition::E2024 || !self.drops_matter || source.get(at) != "{" {
            return None;
        }
        let has_temporary =
            last_expression(source, at).any(|at| matches!(source.get(at), "(" | "&"));
        has_temporary.then_some(TAIL)
    }

    /// Code that one of the editions does not compile.
    fn loud(&self, to: Edition, at: usize) -> Option<&'static str> {
        let source = self.source;
        let (word, before, after) = (source.get(at), source.before(at, 1), source.get(at + 1));
        let is_prefix = source.kind(at) == TokenKind::Word
            && source.gap(at + 1).is_empty()
            && (after == "#" || source.kind(at + 1) == TokenKind::Literal);
        let is_found = match (to, self.upward) {
            (Edition::E2018, true) => {
                matches!(word, "async" | "await" | "try")
                    || word == "dyn" && source.kind(at + 1) != TokenKind::Word
                    || self.has_unnamed_parameter(at)
            }
            (Edition::E2018, false) => true,
            (Edition::E2021, true) => word == "..." || is_prefix || self.may_be_a_bare_trait(at),
            (Edition::E2021, false) => {
                matches!(
                    word,
                    "TryFrom" | "TryInto" | "FromIterator" | "try_from" | "try_into" | "from_iter"
                )
            }
            (Edition::E2024, true) => {
                matches!(
                    word,
                    "gen"
                        | "ref"
                        | "no_mangle"
                        | "export_name"
                        | "link_section"
                        | "set_var"
                        | "remove_var"
                ) || word == "extern"
                    && before != "unsafe"
                    && (after == "{" || source.get(at + 2) == "{")
                    || word == "impl" && self.is_in_return_type(at)
                    || self.may_reset_binding_mode(at)
            }
            (Edition::E2024, false) => {
                word == "let" && (before == "&&" || self.starts_a_chain(at))
                    || word == "impl" && self.is_in_return_type(at)
            }
            (Edition::E2015, _) => false,
        };
        let changes_a_macro = matches!(self.item.kind, Kind::Macro { .. })
            && before == ":"
            && match (to, word) {
                (Edition::E2021, "pat") => !self.upward,
                (Edition::E2024, "expr") => !self.upward && self.passes_newer_expressions,
                _ => false,
            };
        (is_found || changes_a_macro).then_some("this syntax")
    }

    /// Whether `into_iter` is called as a method, on anything but what is plainly no array.
    fn may_be_an_array(&self, at: usize) -> bool {
        let source = self.source;
        let receiver = source.partner(at.wrapping_sub(2));
        source.before(at, 1) == "."
            && !source.matches(receiver.wrapping_sub(2), &["vec", "!"])
            && source.before(receiver, 1) != "collect"
    }

    /// A panic whose message, the argument `index`, is its last argument. Before edition 2021 such
    /// a message is not a format string.
    fn lone_message(&self, at: usize, index: usize) -> Option<&'static str> {
        let source = self.source;
        let arguments: Vec<_> = source.list(source.inside(at + 2)).collect();
        let message =
            arguments.get(index).filter(|_| is_call(source, at) && arguments.len() == index + 1)?;
        let is_plain = message.len() == 1
            && source.string(message.start).is_some_and(|it| !it.contains(['{', '}']));
        let is_passed_on = source.get(message.start) == "$" && source.get(message.start + 1) == "(";
        (!is_plain && !is_passed_on).then_some("a panic's message with no arguments")
    }

    /// Whether a closure starts here that could capture a field instead of a whole variable.
    fn captures_a_part(&self, at: usize) -> bool {
        let source = self.source;
        let starts_closure = matches!(
            source.before(at, 1),
            "move" | "(" | "," | "=" | "{" | ";" | "=>" | "return" | "&" | "mut"
        );
        let ends_body = |&at: &usize| source.get(at) == ";" || source.kind(at) == TokenKind::Close;
        let parameters = at..(at + 1..source.len())
            .find(|&at| source.get(at) == "|")
            .filter(|_| source.get(at) == "|")
            .unwrap_or(at);
        let is_own = |word: &str| parameters.clone().any(|at| source.get(at) == word);
        let is_field = |at| {
            source.get(at) == "."
                && source.before(at, 2) != "."
                && !is_own(source.before(at, 1))
                && !matches!(source.get(at + 2), "(" | "::")
        };
        // In an older edition the closure captures whole variables, which may also fail to compile.
        starts_closure && (self.drops_matter || !self.upward) && {
            let end = source.trees(at..source.len()).find(ends_body).unwrap_or(source.len());
            (at..end).any(|at| is_field(at) || matches!(source.get(at), "let" | "match"))
        }
    }

    fn has_unnamed_parameter(&self, at: usize) -> bool {
        let source = self.source;
        let is_named =
            |mut it: Range<usize>| it.any(|at| matches!(source.get(at), ":" | "self" | ">" | "$"));
        source.before(at, 2) == "fn"
            && source.get(at) == "("
            && !source.list(source.inside(at)).all(is_named)
    }

    fn may_be_a_bare_trait(&self, at: usize) -> bool {
        let source = self.source;
        let is_behind_a_pointer =
            matches!(source.before(at, 1), "&" | "mut") || source.before(at, 2) == "Box";
        is_behind_a_pointer
            && matches!(
                source.get(at),
                "Any"
                    | "Debug"
                    | "Display"
                    | "Error"
                    | "Fn"
                    | "FnMut"
                    | "FnOnce"
                    | "Iterator"
                    | "Read"
                    | "Write"
            )
    }

    fn is_in_return_type(&self, at: usize) -> bool {
        let earlier = (self.item.span.tokens.start..at).rev().map(|at| self.source.get(at));
        earlier.take_while(|&word| !matches!(word, "{" | "}" | ";" | "fn")).any(|word| word == "->")
    }

    /// `&x` or `mut x` in a tuple pattern, which may be matched through a reference.
    fn may_reset_binding_mode(&self, at: usize) -> bool {
        let source = self.source;
        source.get(at) == "("
            && matches!(source.before(at, 1), "|" | "for")
            && source
                .list(source.inside(at))
                .any(|part| matches!(source.get(part.start), "&" | "mut"))
    }

    fn starts_a_chain(&self, at: usize) -> bool {
        let source = self.source;
        let mut condition =
            source.trees(at..self.item.span.tokens.end).take_while(|&at| source.get(at) != "{");
        matches!(source.before(at, 1), "if" | "while") && condition.any(|at| source.get(at) == "&&")
    }
}

/// The first block of the `if let` at `at`, if an `else` follows it.
fn block_before_else(source: &Source, at: usize) -> Option<usize> {
    let rest = source
        .trees(at..source.len())
        .take_while(|&at| source.get(at) != ";" && source.kind(at) != TokenKind::Close);
    let mut after_pattern = rest.skip_while(|&at| source.get(at) != "=");
    after_pattern.find(|&at| source.get(at) == "{" && source.get(source.next(at)) == "else")
}

/// What follows the last `;` in the block that opens at `at`.
fn last_expression(source: &Source, at: usize) -> Range<usize> {
    let inside = source.inside(at);
    let last = source.trees(inside.clone()).filter(|&at| source.get(at) == ";").last();
    last.map_or(inside.start, |at| at + 1)..inside.end
}
