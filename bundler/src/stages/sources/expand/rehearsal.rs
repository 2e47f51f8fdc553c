//! Whether a macro call can stay a call in the bundle.
//!
//! Linking edits tokens where they are written: it evaluates `cfg` predicates, and lengthens the
//! paths that start at a crate's root. That is right only if the macro does not notice, and does not
//! piece together a predicate or a path of its own. To find out, the edits are made before expanding
//! and after expanding, and the results are compared.

use std::ops::Range;
use std::sync::Arc;

use super::Macro;
use crate::base::text::{Edits, Text};
use crate::base::tokens::{Source, Span};
use crate::stages::project::{CrateId, Project, SOLUTION};
use crate::stages::sources::cfg::{Cfg, predicate_at, whole_predicates_at};
use crate::stages::sources::context::{Context, Contexts};
use crate::stages::sources::path::{Path, Root};

/// Stands for the segments that linking adds to a path.
const MODULE: &str = "::libs::module";

/// The edits of linking, for code that is compiled in `krate`.
#[derive(Clone, Copy)]
pub(crate) struct Rehearsal<'p> {
    pub project: &'p Project,
    pub krate: CrateId,
    /// Whether the call stands in a `mod` inside a block, where a dependency has to go by its path.
    pub in_module: bool,
}

impl Rehearsal<'_> {
    /// Whether the call of `called` with `arguments`, which expands to `expansion`, means the same
    /// in the bundle.
    pub fn keeps_meaning(self, called: &Macro, arguments: &Span, expansion: &Arc<Text>) -> bool {
        let compare = || {
            let expansion = lex(Arc::clone(expansion))?;
            let (after, before) = (self.edits(&expansion), self.edits(arguments));
            if after.is_empty() && before.is_empty() {
                return Some(true);
            }
            let rules = Self { in_module: false, ..self }.edits(&called.definition);
            let linked = Macro {
                definition: edited(&called.definition, rules)?,
                root: called.root.clone() + if called.krate == SOLUTION { "" } else { MODULE },
                ..*called
            };
            let budget = 8 * expansion.source.text.content.len() + 1024;
            let actual = lex(linked.apply(&edited(arguments, before)?, budget, None).ok()?.text)?;
            let [expected, actual] =
                [edited(&expansion, after)?, actual].map(|it| self.judged(&it));
            let (expected, actual) = (expected?, actual?);
            Some(words(&expected).eq(words(&actual)))
        };
        compare().unwrap_or(false)
    }

    /// Whether linking leaves `arguments` as they are, even if the macro makes attributes of them.
    pub fn leaves(self, arguments: &Span) -> bool {
        let source = &*arguments.source;
        let is_loose = |at| source.matches(at, &["cfg", "("]) && predicate_at(source, at).is_none();
        self.edits(arguments).is_empty() && !arguments.tokens.clone().any(is_loose)
    }

    fn edits(self, code: &Span) -> Edits {
        let Self { project, krate, in_module } = self;
        let source = &*code.source;
        let mut edits = Edits::new();
        let mut path_end = 0;
        let is_dependency = |at| {
            project[krate]
                .dependencies
                .get(source.name(at))
                .is_some_and(|&it| project[it].is_embedded())
        };
        for (at, context) in editable(code) {
            for tokens in whole_predicates_at(source, at) {
                let written = Cfg::parse(source, tokens.clone());
                let settled = written.settle(project, krate).ok().filter(|it| *it != written);
                edits.extend(settled.map(|it| (source.extent(tokens), it.to_string().into())));
            }
            let Some((path, end)) = Path::at(source, at).filter(|_| at >= path_end) else {
                continue;
            };
            path_end = end;
            let text = match (path.root, source.get(at), source.before(at, 1)) {
                (Root::Crate(author), word, _) if author != SOLUTION => format!("{word}{MODULE}"),
                (Root::Global, ..) if is_dependency(at + 1) => format!("crate{MODULE}::"),
                (_, _, "extern") => continue,
                (Root::Relative, "crate", before) if krate != SOLUTION => {
                    let is_visibility = before == "(" && source.before(at, 2) == "pub";
                    format!("{}crate{MODULE}", if is_visibility { "in " } else { "" })
                }
                (Root::Relative, word, _)
                    if (in_module || context.in_module)
                        && source.get(at + 1) == "::"
                        && is_dependency(at) =>
                {
                    format!("crate{MODULE}::{word}")
                }
                _ => continue,
            };
            edits.push((source.bytes(at), text.into()));
        }
        edits
    }

    /// `code` with each predicate as the judge's compiler takes it.
    fn judged(self, code: &Span) -> Option<Span> {
        let source = &*code.source;
        let judge = |tokens: Range<usize>| {
            let cfg =
                Cfg::parse(source, tokens.clone()).as_judged(self.project, self.krate).ok()?;
            Some((source.extent(tokens), cfg.to_string().into()))
        };
        let predicates = editable(code).flat_map(|(at, _)| whole_predicates_at(source, at));
        edited(code, predicates.filter_map(judge).collect())
    }
}

/// The tokens of `code` that linking may edit.
fn editable(code: &Span) -> impl Iterator<Item = (usize, Context)> {
    let contexts = Contexts::of(&code.source, code.tokens.clone());
    code.tokens.clone().map(move |at| (at, contexts.at(at))).filter(|(_, it)| !it.is_literal())
}

fn edited(code: &Span, edits: Edits) -> Option<Span> {
    if edits.is_empty() {
        return Some(code.clone());
    }
    lex(code.source.text.part_edited(code.source.extent(code.tokens.clone()), edits).finish())
}

fn lex(text: Arc<Text>) -> Option<Span> {
    Source::lex(text).ok().map(|source| source.span(0..source.len()))
}

/// The tokens of `code`, without the round brackets that expanding puts around a longer path.
fn words(code: &Span) -> impl Iterator<Item = &str> {
    code.tokens.clone().map(|at| code.source.get(at)).filter(|it| !matches!(*it, "(" | ")"))
}
