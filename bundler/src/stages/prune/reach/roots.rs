//! Where the walk starts: the whole solution, and the library items that only the linker uses.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::base::tokens::Source;
use crate::stages::project::{Crate, CrateId, SOLUTION};
use crate::stages::prune::{Keep, Selection};
use crate::stages::sources::attribute::Attribute;
use crate::stages::sources::context::Contexts;
use crate::stages::sources::macro_set::MacroSet;
use crate::stages::sources::{Item, ItemId, Kind, Program};

pub(in crate::stages::prune) fn roots(
    program: &Program<'_>,
    keep: Keep,
) -> impl Iterator<Item = ItemId> {
    let linked = linked_crates(program, |_| true);
    let is_for_the_linker = passing(program, addresses_the_linker);
    program.ids().filter(move |&id| {
        let item = &program[id];
        !item.is_library
            || keep == Keep::Everything
            || linked.contains(&item.krate) && is_for_the_linker(item)
    })
}

/// Tells whether an item's tokens pass `test`, or call a macro whose tokens do.
fn passing(
    program: &Program<'_>,
    test: fn(&Source, Range<usize>) -> bool,
) -> impl Fn(&Item) -> bool + use<> {
    let macros = MacroSet::leading_to(program, test);
    move |item| {
        let (source, tokens) = (item.source(), item.own_tokens());
        match &item.kind {
            Kind::Macro { .. } | Kind::Use | Kind::Import(_) | Kind::Module => false,
            // The items that the call makes speak for themselves.
            Kind::Call(call) if call.is_expanded() => false,
            _ => test(source, tokens.clone()) || macros.is_named_in(source, tokens),
        }
    }
}

/// Whether `tokens` name an attribute or a macro that puts something into the program by itself.
/// The name counts wherever it stands, since `cfg_attr` or a macro may make an attribute of it.
fn addresses_the_linker(source: &Source, mut tokens: Range<usize>) -> bool {
    let mut attribute_end = 0;
    tokens.any(|at| match source.get(at) {
        "#" => {
            attribute_end = attribute_end.max(source.next(at + 1));
            false
        }
        "export_name" | "global_allocator" | "global_asm" | "link_section" | "no_mangle" => true,
        // This one is also a common name for a variable.
        "used" => at < attribute_end,
        _ => false,
    })
}

/// Whether `tokens` name an attribute that makes an allocator or a constructor.
fn joins_the_runtime(source: &Source, mut tokens: Range<usize>) -> bool {
    tokens.any(|at| matches!(source.get(at), "global_allocator" | "link_section"))
}

/// The tokens of the attributes within `item`.
fn attribute_tokens(item: &Item) -> impl Iterator<Item = usize> {
    item.own_tokens().filter_map(|at| Attribute::at(item.source(), at)).flat_map(|it| it.tokens)
}

/// Refuses an allocator, a constructor or an exported symbol in a crate that Cargo may or may not
/// link, since no code that is surely compiled surely names it.
pub(in crate::stages::prune) fn check_links(
    program: &Program<'_>,
    selection: &Selection,
) -> Result<()> {
    // A published crate's symbols have names of their own, and replace none of the system's.
    let [published, own] = [joins_the_runtime, addresses_the_linker].map(|it| passing(program, it));
    let acts_unasked = |&id: &ItemId| {
        let item = &program[id];
        item.is_library
            && if program.project[item.krate].is_published { published(item) } else { own(item) }
    };
    let mut kept = program.ids().filter(|&id| selection.keeps(id)).filter(acts_unasked).peekable();
    let is_certain = |&(from, to): &(CrateId, CrateId)| {
        let items = || program.ids().map(|id| &program[id]).filter(move |item| item.krate == from);
        let namesakes = |item: &Item| -> Vec<usize> {
            let dependency = |at| program.project[from].dependencies.get(item.source().name(at));
            item.own_tokens().filter(|&at| dependency(at) == Some(&to)).collect()
        };
        // Whatever declares the name, `::` does not follow it there. A glob may bring in any crate's.
        let is_shadowed = program.ids().map(|id| &program[id]).any(|item| {
            let may_declare = |at: usize| match item.source().before(at, 1) {
                "crate" | "use" => false,
                "as" | "enum" | "mod" | "struct" | "trait" | "type" | "union" => true,
                _ => item.krate == from && item.source().get(at + 1) != "::",
            };
            namesakes(item).into_iter().any(may_declare)
        });
        items().filter(|it| !it.conditional && !matches!(it.kind, Kind::Macro { .. })).any(|item| {
            let (source, contexts) =
                (item.source(), Contexts::of(item.source(), item.own_tokens()));
            let is_the_crate = |at: usize| match source.before(at, 1) {
                _ if contexts.at(at).in_arguments || contexts.at(at).in_stringify => false,
                _ if attribute_tokens(item).any(|it| it == at) => false,
                "crate" => true,
                "::" => source.before(at, 2) == "use",
                before => !is_shadowed && (before == "use" || source.get(at + 1) == "::"),
            };
            namesakes(item).into_iter().any(is_the_crate)
                && item.own_tokens().all(|at| source.get(at) != "cfg")
                && attribute_tokens(item).all(|at| !matches!(source.get(at), "bench" | "test"))
        })
    };
    let linked = kept.peek().map(|_| linked_crates(program, is_certain)).unwrap_or_default();
    let Some(item) = kept.map(|id| &program[id]).find(|it| !linked.contains(&it.krate)) else {
        return Ok(());
    };
    let Crate { package, name, .. } = &program.project[item.krate];
    Err(Error::new(format!("this acts on the whole program, but only if `{package}` is linked"))
        .at(item.place())
        .note("only macros or conditional code name that crate, or something else has its name")
        .help(format!("write `extern crate {name} as _;` to link it always, or do not name it")))
}

/// The crates that end up in the program when Cargo builds it, by the links that count.
fn linked_crates(
    program: &Program<'_>,
    counts: impl Fn(&(CrateId, CrateId)) -> bool,
) -> BTreeSet<CrateId> {
    let mut linked = BTreeSet::from([SOLUTION]);
    let mut pending = vec![SOLUTION];
    while let Some(krate) = pending.pop() {
        let links = program.links.range((krate, SOLUTION)..).take_while(|link| link.0 == krate);
        pending.extend(
            links.filter(|it| counts(it)).map(|link| link.1).filter(|&next| linked.insert(next)),
        );
    }
    linked
}
