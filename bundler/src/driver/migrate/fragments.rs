//! Arguments that a macro's `expr` or `pat` matches only in a newer edition.
//!
//! In an older one, another rule may match, and no lint says so. The witness sees that in code that
//! it compares in full, but not always in code that gets leeway.

use std::ops::Range;

use crate::base::edition::Edition;
use crate::base::tokens::Source;
use crate::stages::sources::context::{is_call, is_newer_expression};

/// The first such token in a call of one of the macros of `source`, going from `own` to `older`.
pub(super) fn first_doubtful(source: &Source, own: Edition, older: Edition) -> Option<usize> {
    let has = |rules: &Range<usize>, kind, since| {
        older < since && since <= own && rules.clone().any(|at| source.matches(at, &[":", kind]))
    };
    let tokens = 0..source.len();
    let mut definitions = tokens.clone().filter(|&at| source.matches(at, &["macro_rules", "!"]));
    definitions.find_map(|definition| {
        let (name, rules) = (source.get(definition + 2), source.inside(definition + 3));
        let takes_expressions = has(&rules, "expr", Edition::E2024);
        let takes_patterns = has(&rules, "pat", Edition::E2021);
        let calls = tokens.clone().filter(|&at| source.get(at) == name && is_call(source, at));
        calls.flat_map(|at| source.inside(at + 2)).find(|&at| {
            takes_expressions && is_newer_expression(source, at)
                || takes_patterns && source.get(at) == "|"
        })
    })
}
