//! Following the macro calls in one item, to find those that cannot stay calls in the bundle.

use std::ops::Range;
use std::sync::Arc;

use super::MacroFinder;
use super::calls::{cannot_keep, cannot_replace};
use super::splice::replacement;
use crate::base::error::Result;
use crate::base::text::{Edits, Place};
use crate::base::tokens::{Source, Span, TokenKind, is_keyword};
use crate::stages::sources::cfg::{names_a_setting, whole_predicates_at};
use crate::stages::sources::context::{Contexts, is_call, is_plain_macro};
use crate::stages::sources::expand::{Failure, Macro, Rehearsal, Site, Surroundings};
use crate::stages::sources::macro_set::MacroSet;
use crate::stages::sources::mention::{self, Mention};
use crate::stages::sources::path::{Binds, Path, Root};
use crate::stages::sources::procedural::Expansions;
use crate::stages::sources::{ItemId, Program, RECURSION_LIMIT};

/// Whether the token at `at` is the name in a call whose arguments need not be ordinary code.
pub(super) fn is_opaque_call(source: &Source, at: usize) -> bool {
    is_call(source, at) && !is_plain_macro(source.get(at))
}

/// Whether `tokens`, which are a call or a macro, have something that linking edits and a macro
/// could see, or from which a predicate or a path could be pieced together. Only such calls are
/// worth a [`Rehearsal`].
pub(super) fn is_at_risk(source: &Source, tokens: Range<usize>) -> bool {
    let contexts = Contexts::of(source, tokens.clone());
    tokens.filter(|&at| !contexts.at(at).in_matcher).any(|at| {
        let is_argument = contexts.at(at).in_arguments;
        let starts = |root| Path::at(source, at).is_some_and(|(path, _)| path.root == root);
        let is_first = || {
            source.kind(at.wrapping_sub(1)) != TokenKind::Word || is_keyword(source.before(at, 1))
        };
        match source.get(at) {
            "cfg" | "cfg_attr" | "cfg_select" => true,
            "#" => source.inside(at + 1).any(|at| source.get(at) == "$"),
            "$" => source.get(at + 2) == "!",
            "crate" => is_argument && (source.before(at, 1) != "$" || source.get(at + 1) != "::"),
            "::" if matches!(source.get(at + 1), "std" | "core" | "<") || !is_first() => false,
            "::" => source.get(at + 1) == "$" || is_argument && starts(Root::Global),
            _ => false,
        }
    })
}

/// The search through one item, and through the expansions of its calls.
pub(super) struct Search<'a, F> {
    program: &'a Program<'a>,
    id: ItemId,
    /// Made when it is first needed, as that takes a while.
    finder: &'a mut Option<F>,
    at_risk: &'a MacroSet,
    expansions: &'a Expansions,
    /// How many more bytes may be expanded.
    pub budget: usize,
    /// The macros that are defined in the blocks around the current call, in order.
    locals: Vec<Local>,
    /// The calls that are being followed, outermost first. The first is in the item itself, and
    /// each other one in the expansion of the one before it.
    around: Vec<Followed>,
}

/// A macro that is defined inside an item.
struct Local {
    definition: Macro,
    is_at_risk: bool,
}

struct Followed {
    /// The item or the expansion that the call is in.
    code: Span,
    /// The call's first token.
    start: usize,
    in_module: bool,
}

impl<'a, F: MacroFinder> Search<'a, F> {
    pub fn new(
        program: &'a Program<'a>,
        id: ItemId,
        finder: &'a mut Option<F>,
        at_risk: &'a MacroSet,
        expansions: &'a Expansions,
        budget: usize,
    ) -> Self {
        Self {
            program,
            id,
            finder,
            at_risk,
            expansions,
            budget,
            locals: Vec::new(),
            around: Vec::new(),
        }
    }

    /// The edits that replace the calls in `code` which cannot stay.
    pub fn edits_in(&mut self, code: &Span) -> Result<Edits> {
        let source = &*code.source;
        let (mut edits, mut scopes) = (Edits::new(), vec![self.locals.len()]);
        let contexts = Contexts::of(source, code.tokens.clone());
        let mut at = code.tokens.start;
        while at < code.tokens.end {
            at = match (source.get(at), Path::at(source, at)) {
                ("macro_rules", _) if source.get(at + 1) == "!" => {
                    let rules = code.source.span(at..source.next(at + 3));
                    // It may also call a macro that is defined after it.
                    let is_at_risk = self.is_worth_following(source, rules.tokens.clone())
                        || rules.tokens.clone().any(|it| {
                            is_opaque_call(source, it) && source.get(it) != source.get(at + 2)
                        });
                    let definition = Macro::local(rules, self.program[self.id].krate);
                    self.locals.push(Local { definition, is_at_risk });
                    source.next(at + 3)
                }
                (_, Some((path, end))) if is_call(source, end - 1) => {
                    let in_module = contexts.at(at).in_module;
                    self.around.push(Followed { code: code.clone(), start: at, in_module });
                    let was_followed = self.follow(code, &path, end + 1, &mut edits);
                    self.around.pop();
                    let is_text = source.name(end - 1) == "stringify";
                    if was_followed? || is_text { source.next(end + 1) } else { end }
                }
                (_, Some((_, end))) => end,
                ("{", _) => {
                    scopes.push(self.locals.len());
                    at + 1
                }
                ("}", _) => {
                    self.locals.truncate(scopes.pop().unwrap_or_default());
                    at + 1
                }
                _ => at + 1,
            };
        }
        self.locals.truncate(scopes.first().copied().unwrap_or_default());
        Ok(edits)
    }

    /// Adds to `edits` the replacement of the call whose arguments open at `open`, if it needs one.
    /// Returns whether that takes care of the calls among its arguments.
    fn follow(&mut self, code: &Span, path: &Path, open: usize, edits: &mut Edits) -> Result<bool> {
        let source = &*code.source;
        let call = path.start..source.next(open);
        let arguments = code.source.span(source.inside(open));
        let is_conditional = whole_predicates_at(source, open - 2).next().is_some();
        if !is_opaque_call(source, open - 2) || is_conditional {
            return Ok(false);
        }
        if !self.is_worth_following(source, call.clone()) {
            return Ok(true);
        }
        let (project, krate) = (self.program.project, self.program[self.id].krate);
        let rehearsal =
            Rehearsal { project, krate, in_module: self.around.iter().any(|it| it.in_module) };
        let refusal = cannot_keep(self.place());
        let definitions = self.find(source, path);
        let mut was_followed = !definitions.is_empty();
        for called in &definitions {
            let expanded = (self.around.len() < RECURSION_LIMIT)
                .then(|| called.apply(&arguments, self.budget, None).ok());
            let Span { source: rules, tokens } = called.definition();
            let may_await = self.expansions.is_awaited_in(rules, tokens.clone());
            let Some(plain) = expanded.flatten() else {
                if may_await {
                    return Err(cannot_replace(self.place()));
                }
                was_followed = false;
                continue;
            };
            self.budget = self.budget.saturating_sub(plain.text.content.len() + 64);
            let stays = rehearsal.keeps_meaning(called, &arguments, &plain.text);
            let site = self.site(called);
            let inlined = called.apply(&arguments, usize::MAX, Some(&site));
            let text = inlined.as_ref().map_or(&plain.text, |it| &it.text);
            let expansion = Source::lex_within_limits(Arc::clone(text))?;
            let inner = self.edits_in(&expansion.span(0..expansion.len()))?;
            let awaits = may_await && self.expansions.is_awaited_in(&expansion, 0..expansion.len());
            if stays && !awaits && inner.is_empty() {
                continue;
            }
            let refusal = if awaits { cannot_replace(self.place()) } else { refusal };
            return match (&inlined, definitions.len()) {
                // Some procedural macros take their input out of a `stringify!`, and print none of it.
                (Ok(it), 1) if it.is_exact || awaits => {
                    edits.push(replacement(source, call, &expansion, inner).ok_or(refusal)?);
                    Ok(true)
                }
                (Err(Failure::SharedVariable(name)), _) => {
                    Err(refusal.help(format!("rename `{name}`, which the macro uses too")))
                }
                _ => Err(refusal),
            };
        }
        if !was_followed && names_a_setting(project, krate, &arguments, !definitions.is_empty()) {
            return Err(refusal);
        }
        Ok(was_followed)
    }

    /// Whether `tokens` are at risk, or name a macro that is.
    fn is_worth_following(&self, source: &Source, tokens: Range<usize>) -> bool {
        let dependencies = &self.program.project[self.program[self.id].krate].dependencies;
        let mut in_module = self.around.iter().any(|it| it.in_module);
        let mut locals =
            self.locals.iter().filter(|it| it.is_at_risk).map(|it| it.definition.name());
        self.at_risk.is_named_in(source, tokens.clone())
            || is_at_risk(source, tokens.clone())
            || self.expansions.is_awaited_in(source, tokens.clone())
            || locals.any(|name| tokens.clone().any(|at| source.name(at) == name))
            || tokens.into_iter().any(|at| {
                in_module |= source.get(at) == "mod";
                source.matches(at, &["feature", "="])
                    || in_module && dependencies.contains_key(source.name(at))
            })
    }

    /// The first token of the call in the item itself.
    fn outermost(&self) -> Span {
        let Followed { code, start, .. } = &self.around[0];
        code.source.span(*start..*start + 1)
    }

    fn place(&self) -> Option<Place> {
        let Span { source, tokens } = self.outermost();
        source.place(tokens)
    }

    /// Where the expansion of the current call of `called` would stand.
    fn site(&self, called: &Macro) -> Site {
        let mut names = Surroundings::default();
        for Followed { code, start, .. } in &self.around {
            let Span { source, tokens } = called.definition();
            let is_here = Arc::ptr_eq(source, &code.source) && code.tokens.contains(&tokens.start);
            names = names.and(code, if is_here { tokens.end } else { code.tokens.start }..*start);
        }
        Site { call: self.outermost(), names, depth: self.around.len() }
    }

    /// The macros that `path` may name: one that is defined in a block around it, or else those that
    /// the module or an import in the item supplies.
    fn find(&mut self, source: &Source, path: &Path) -> Vec<Macro> {
        let (program, id, names) = (self.program, self.id, path.names(source));
        let is_bare = path.root == Root::Relative && names.len() == 1;
        if let Some(local) =
            self.locals.iter().map(|it| &it.definition).rfind(|it| is_bare && it.name() == names[0])
        {
            return vec![local.clone()];
        }
        let finder = self.finder.get_or_insert_with(|| F::of(program));
        let mut found = Vec::new();
        for Followed { code, .. } in self.around.iter().filter(|_| path.root == Root::Relative) {
            for mention in mention::scan(&code.source, code.tokens.clone(), None) {
                let Mention::Import(import) = mention else { continue };
                let rest = match import.binds {
                    Binds::Name(at) if code.source.name(at) == names[0] => &names[1..],
                    Binds::Glob => &names[..],
                    _ => continue,
                };
                let whole = [&import.path.names(&code.source), rest].concat();
                found.extend(finder.find(program, id, import.path.root, &whole));
            }
        }
        found.extend(finder.find(program, id, path.root, &names));
        found.sort_unstable();
        found.dedup();
        found.into_iter().filter_map(|it| Macro::of(&program[it])).collect()
    }
}
