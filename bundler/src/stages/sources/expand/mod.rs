//! Expanding one `macro_rules!` call, to learn which items it makes, or to put them in its place.
//!
//! The bundle nearly always keeps the call and leaves expansion to the judge's compiler, so this
//! may give up on anything unusual: the call is then kept with all that it might need.

mod fragment;
mod hygiene;
mod matcher;
mod rehearsal;
mod transcriber;

use std::ops::Range;
use std::sync::Arc;

pub(super) use self::hygiene::Surroundings;
pub(super) use self::rehearsal::Rehearsal;
use self::transcriber::Transcriber;
use super::attribute::Attribute;
use super::cfg::predicate_at;
use super::context::Contexts;
use super::path::placeholder;
use super::{Item, Kind};
use crate::base::text::{Builder, Text};
use crate::base::tokens::{Source, Span, TokenKind};
use crate::stages::project::CrateId;

/// A `macro_rules!` definition.
#[derive(Clone)]
pub(super) struct Macro {
    /// From `macro_rules` to the end of the rules.
    definition: Span,
    krate: CrateId,
    /// What `$crate` becomes.
    root: String,
    /// Whether it is exported with `local_inner_macros`.
    local_inner_macros: bool,
}

/// The place inside an item at which an expansion is to stand as plain text.
pub(super) struct Site {
    /// The start of the outermost call, which is what `line!` and the like describe.
    pub call: Span,
    pub names: Surroundings,
    /// How many calls are around the expansion, its own included.
    pub depth: usize,
}

pub(super) struct Expansion {
    pub text: Arc<Text>,
    /// Whether each `stringify!` in the text is sure to print what it does in the call.
    pub is_exact: bool,
    /// The body of the rule that matched.
    body: Range<usize>,
}

pub(super) enum Failure {
    /// No rule matches as far as sente can tell, or the expansion is over its budget.
    Opaque,
    /// The rule and the [`Site`] both use this name, and it cannot be changed.
    SharedVariable(String),
}

impl Macro {
    pub fn of(item: &Item) -> Option<Self> {
        let name = item.name_token().filter(|_| matches!(item.kind, Kind::Macro { .. }))?;
        let definition = item.span.source.span(name - 2..item.source().next(name + 1));
        let local_inner_macros = item.has_local_inner_macros();
        Some(Self { local_inner_macros, ..Self::local(definition, item.krate) })
    }

    /// A macro that is defined inside an item of `krate`.
    pub fn local(definition: Span, krate: CrateId) -> Self {
        Self { definition, krate, root: placeholder(krate), local_inner_macros: false }
    }

    pub fn name(&self) -> &str {
        self.definition.source.name(self.definition.tokens.start + 2)
    }

    pub fn definition(&self) -> &Span {
        &self.definition
    }

    /// Expands a call with `arguments`, into at most `budget` bytes.
    pub fn apply(
        &self,
        arguments: &Span,
        budget: usize,
        site: Option<&Site>,
    ) -> Result<Expansion, Failure> {
        let source = &*self.definition.source;
        let rules = source.inside(self.definition.tokens.start + 3);
        // A matcher such as `Vec<$t:ty>` ends the type in the middle of the `>>` of `Vec<Vec<u8>>`,
        // so that token has to be split.
        let splits = rules.clone().any(|at| source.matches(at, &[":", "ty", ">"]));
        let arguments = if splits || has_docs(arguments) {
            &respell(arguments, true, splits).ok_or(Failure::Opaque)?
        } else {
            arguments
        };
        let mut matchers = source.trees(rules).filter(|&at| source.get(source.next(at)) == "=>");
        let matched = matchers.find_map(|at| {
            let bindings = matcher::bind(source, source.inside(at), arguments)?;
            Some((source.inside(source.next(at) + 1), bindings))
        });
        let (body, bindings) = matched.ok_or(Failure::Opaque)?;
        let renamed = site.map(|site| site.names.clashes(source, body.clone())).transpose();
        let renamed = renamed.map_err(|name| Failure::SharedVariable(name.to_owned()))?;
        let site = site.zip(renamed);
        let transcriber = Transcriber::new(self, &arguments.source, &bindings, budget, site);
        let (text, is_exact) = transcriber.transcribe(body.clone()).ok_or(Failure::Opaque)?;
        Ok(Expansion { text, is_exact, body })
    }

    /// Whether leaving the doc comments out of `arguments` would change nothing in their
    /// `expansion` but its doc comments.
    pub fn ignores_docs(&self, arguments: &Span, expansion: &Expansion) -> bool {
        let budget = 2 * expansion.text.content.len();
        let bare = || self.apply(&respell(arguments, false, false)?, budget, None).ok();
        has_docs(arguments)
            && bare().is_some_and(|it| {
                without_docs(it.text) == without_docs(Arc::clone(&expansion.text))
            })
    }

    /// Whether the rule of `expansion` takes a `cfg` predicate from the arguments.
    pub fn takes_cfg(&self, expansion: &Expansion) -> bool {
        let source = &*self.definition.source;
        let mut predicates = expansion.body.clone().filter_map(|at| predicate_at(source, at));
        predicates.any(|mut it| it.any(|at| source.get(at) == "$"))
    }

    /// A variable or label that the rule of `expansion` binds, and that `arguments` use as well.
    pub fn shared_variable(&self, arguments: &Span, expansion: &Expansion) -> Option<String> {
        let bound = hygiene::bound(&self.definition.source, expansion.body.clone());
        let used = (!bound.is_empty())
            .then(|| hygiene::used(&arguments.source, arguments.tokens.clone()))?;
        bound.intersection(&used).next().map(|&name| name.to_owned())
    }
}

fn has_docs(code: &Span) -> bool {
    code.tokens.clone().any(|at| code.source.kind(at) == TokenKind::Doc)
}

/// `arguments` with each doc comment as the `#[doc = "..."]` that a macro sees, or without them
/// unless `keep_docs` is set. With `split`, each `>>` becomes two tokens.
fn respell(arguments: &Span, keep_docs: bool, split: bool) -> Option<Span> {
    let source = &arguments.source;
    let mut text = Builder::default();
    for at in arguments.tokens.clone() {
        text.copy(&source.text, source.gap(at));
        if split && source.get(at) == ">>" {
            text.push("> >");
        } else if source.kind(at) != TokenKind::Doc {
            text.copy(&source.text, source.bytes(at));
        } else if keep_docs {
            let stream: proc_macro2::TokenStream = source.get(at).parse().ok()?;
            text.push(&stream.to_string());
        }
    }
    let source = Source::lex(text.finish()).ok()?;
    Some(source.span(0..source.len()))
}

/// The tokens of `text` without its doc attributes. Those inside a macro stay, as it can see them.
fn without_docs(text: Arc<Text>) -> Option<Vec<String>> {
    let source = Source::lex(text).ok()?;
    let contexts = Contexts::of(&source, 0..source.len());
    let mut docs_end = 0;
    let is_kept = |&at: &usize| {
        let docs = Attribute::at(&source, at).filter(|it| it.name(&source) == "doc");
        if let Some(docs) = docs.filter(|_| !contexts.at(at).in_macro()) {
            docs_end = docs.tokens.end;
        }
        at >= docs_end
    };
    Some((0..source.len()).filter(is_kept).map(|at| source.get(at).to_owned()).collect())
}

/// `$( ... ) separator? operator`, in a matcher or a transcriber.
pub(super) struct Repetition<'s> {
    pub body: Range<usize>,
    separator: Option<usize>,
    operator: &'s str,
    /// The token after it.
    pub end: usize,
}

impl<'s> Repetition<'s> {
    pub fn at(source: &'s Source, at: usize) -> Option<Self> {
        if !(source.get(at) == "$" && source.get(at + 1) == "(") {
            return None;
        }
        let after = source.next(at + 1);
        let last = (after..after + 2).find(|&at| matches!(source.get(at), "*" | "+" | "?"))?;
        let separator = (last > after).then_some(after);
        Some(Self {
            body: source.inside(at + 1),
            separator,
            operator: source.get(last),
            end: last + 1,
        })
    }
}

/// The token after the item that starts at the token `start`, if a whole item does.
pub(crate) fn item_end(source: &Source, start: usize) -> Option<usize> {
    let close = source.trees(start..source.len()).find(|&at| source.kind(at) == TokenKind::Close);
    fragment::end(source, start..close.unwrap_or(source.len()), "item")
}
