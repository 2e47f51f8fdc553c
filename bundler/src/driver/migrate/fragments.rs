//! Arguments that a macro's `expr` or `pat` matches only in a newer edition.
//!
//! In an older one, another rule may match, and no lint says so. The witness sees that in code that
//! it compares in full, but not always in code that gets leeway.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use crate::base::edition::Edition;
use crate::base::text::Place;
use crate::base::tokens::Source;
use crate::stages::sources::context::{is_call, is_newer_expression};

/// The first such token that one of `callers` may pass to a macro of `owner`, as that goes from
/// `own` to `older`.
pub(super) fn first_doubtful(
    owner: &Source,
    callers: &[Arc<Source>],
    own: Edition,
    older: Edition,
) -> Option<Place> {
    let find = |kind: &str, since: Edition, is_newer: fn(&Source, usize) -> bool| {
        let takes_it =
            |rules: Range<usize>| rules.into_iter().any(|at| owner.matches(at, &[":", kind]));
        let takers =
            macros(owner).filter(|it| older < since && since <= own && takes_it(it.1.clone()));
        let names = with_forwarders(takers.map(|it| it.0).collect(), callers);
        callers.iter().find_map(|source| {
            let calls = (0..source.len()).filter(|&at| names.contains(source.name(at)));
            let calls = calls.filter(|&at| is_call(source, at));
            let at = calls.flat_map(|at| source.inside(at + 2)).find(|&at| is_newer(source, at))?;
            source.place(at..at + 1)
        })
    };
    find("expr", Edition::E2024, is_newer_expression)
        .or_else(|| find("pat", Edition::E2021, |source, at| source.get(at) == "|"))
}

/// The name and the rules of each macro.
fn macros(source: &Source) -> impl Iterator<Item = (&str, Range<usize>)> {
    let starts = (0..source.len()).filter(|&at| source.matches(at, &["macro_rules", "!"]));
    starts.map(|at| (source.name(at + 2), source.inside(at + 3)))
}

/// `names`, the names under which they are imported, and the macros that may call any of those.
fn with_forwarders<'s>(
    mut names: BTreeSet<&'s str>,
    sources: &'s [Arc<Source>],
) -> BTreeSet<&'s str> {
    let mut known = 0;
    while known < names.len() {
        known = names.len();
        for source in sources {
            let is_known = |&at: &usize| names.contains(source.name(at));
            let renamed =
                (0..source.len()).filter(is_known).filter(|&at| source.get(at + 1) == "as");
            let callers = macros(source).filter(|it| it.1.clone().any(|at| is_known(&at)));
            let found =
                Vec::from_iter(renamed.map(|at| source.name(at + 2)).chain(callers.map(|it| it.0)));
            names.extend(found);
        }
    }
    names
}
