//! Temporaries that edition 2024 drops sooner, where no lint of rustc's says so.
//!
//! The lints compare a temporary only with the local variables of its block, and ignore `RefCell`.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::suspect::Suspect;
use crate::base::edition::Edition;
use crate::base::tokens::{Source, TokenKind};
use crate::stages::project::CrateId;
use crate::stages::prune::Selection;
use crate::stages::sources::{ItemId, Kind, Program};

/// A temporary in `krate` that would end at another time in the bundle's edition, to visible effect.
pub(super) fn unlinted(
    program: &Program<'_>,
    selection: &Selection,
    krate: CrateId,
) -> Option<Suspect> {
    let (own, bundle) = (program.edition(krate), program.project.edition);
    if (own < Edition::E2024) == (bundle < Edition::E2024) {
        return None;
    }
    let makers = makers_of_destructors(program, selection);
    let mut items =
        selection.written(program).map(|id| &program[id]).filter(|item| item.krate == krate);
    items.find_map(|item| {
        let source = item.source();
        // A `RefCell` borrow that ends sooner is harmless. In an older edition it ends later, which
        // can make the next borrow panic.
        let borrows = |at| {
            own > bundle
                && source.before(at, 1) == "."
                && source.get(at).trim_start_matches("try_").starts_with("borrow")
        };
        let is_used_in_passing = |at| {
            source.get(at) == "&"
                || matches!(source.before(at, 1), ")" | "}") && source.get(at) == "."
        };
        let differs = |&at: &usize| match source.get(at) {
            "if" if source.get(at + 1) == "let" => {
                block_before_else(source, at).is_some_and(|end| (at..end).any(borrows))
            }
            "{" if is_operand(source, at) => {
                let any = |test: &dyn Fn(usize) -> bool| last_expression(source, at).any(test);
                any(&borrows)
                    || any(&|at| makers.contains(source.name(at))) && any(&is_used_in_passing)
            }
            _ => false,
        };
        let at = item.own_tokens().find(differs)?;
        Some(Suspect { what: "when a temporary or a borrow ends", place: source.place(at..at + 1) })
    })
}

/// The names of the kept types that implement `Drop`, and of the free functions that return one.
fn makers_of_destructors<'p>(
    program: &'p Program<'_>,
    selection: &Selection,
) -> FxHashSet<&'p str> {
    let kept = || program.ids().filter(|&id| selection.keeps(id)).map(|id| &program[id]);
    let words =
        |id: ItemId, tokens: Range<usize>| tokens.map(move |at| program[id].source().name(at));
    let mut names = FxHashSet::default();
    for id in program.ids().filter(|&id| selection.keeps(id)) {
        if let Kind::Impl { of: Some(of), target, .. } = &program[id].kind
            && words(id, of.clone()).next_back() == Some("Drop")
        {
            names.extend(words(id, target.clone()).take_while(|&word| word != "<").last());
        }
    }
    let types = names.clone();
    for item in kept() {
        let source = item.source();
        let mut leads_to = match &item.kind {
            Kind::Import(import) => import.path.segments.last().map_or(0..0, |&at| at..at + 1),
            Kind::Alias => item.own_tokens(),
            Kind::Value => {
                let end = source.partner(item.span.tokens.end - 1);
                source
                    .trees(item.span.tokens.start..end)
                    .find(|&at| source.get(at) == "->")
                    .unwrap_or(end)..end
            }
            _ => continue,
        };
        names.extend(item.name().filter(|_| leads_to.any(|at| types.contains(source.name(at)))));
    }
    names
}

/// Whether the block that opens at `at` is part of a larger expression, which then goes on.
fn is_operand(source: &Source, at: usize) -> bool {
    let before = source.before(at, 1);
    let follows_operator = source.kind(at.wrapping_sub(1)) == TokenKind::Punct
        && !matches!(before, ">" | ">>" | ";" | "=>" | "|" | "||" | "::" | "!")
        && !(before == ","
            && source.get(source.next(at)) != ","
            && source.get(source.next(at)) != ")");
    (follows_operator || matches!(before, "(" | "match")) && source.get(source.next(at)) != ";"
}

/// The first block of the `if let` at `at`, if an `else` follows it.
pub(super) fn block_before_else(source: &Source, at: usize) -> Option<usize> {
    let rest = source
        .trees(at..source.len())
        .take_while(|&at| source.get(at) != ";" && source.kind(at) != TokenKind::Close);
    let mut after_pattern = rest.skip_while(|&at| source.get(at) != "=");
    after_pattern.find(|&at| source.get(at) == "{" && source.get(source.next(at)) == "else")
}

/// What follows the last `;` in the block that opens at `at`.
pub(super) fn last_expression(source: &Source, at: usize) -> Range<usize> {
    let inside = source.inside(at);
    let last = source.trees(inside.clone()).filter(|&at| source.get(at) == ";").last();
    last.map_or(inside.start, |at| at + 1)..inside.end
}
