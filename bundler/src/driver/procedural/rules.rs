//! Procedural macros that are called from the rules of a `macro_rules!`, or among its arguments.
//!
//! A call in the rules that has no `$variable` is expanded where it stands. One that has gives other
//! output each time, so the calls of the `macro_rules!` are replaced by their expansions first.

use super::find::{Call, with_attributes};
use super::{Round, hygiene};
use crate::base::error::{Error, Result};
use crate::base::text::Place;
use crate::base::tokens::{Source, Span};
use crate::stages::sources::context::Context;
use crate::stages::sources::procedural::Flavour;
use crate::stages::sources::{ItemId, Kind, item_end};

impl Round<'_> {
    /// Whether `call` is in the rules of a macro, and its input may depend on their variables.
    pub(super) fn has_variables(&self, call: &Call) -> bool {
        let source = self.program[call.holder].source();
        let has_one = |mut tokens: std::ops::Range<usize>| tokens.any(|at| source.get(at) == "$");
        call.context.in_definition
            && match (call.flavour, &call.attribute) {
                (Flavour::Function, _) | (_, None) => has_one(source.inside(call.path.end + 1)),
                (_, Some(attribute)) => {
                    let start = with_attributes(source, attribute.tokens.start);
                    !matches!(source.before(start, 1), "{" | "}" | ";")
                        || item_end(source, start).is_none_or(|end| has_one(start..end))
                }
            }
    }

    /// The macros of `user`: those that it calls, and those that they call.
    fn macros_of(&self, user: ItemId) -> impl Iterator<Item = ItemId> {
        self.selection
            .callers
            .iter()
            .filter(move |(_, users)| users.contains(&user))
            .map(|(&id, _)| id)
    }

    fn has_word(&self, id: ItemId, word: &str) -> bool {
        self.program[id].own_tokens().any(|at| self.program[id].source().name(at) == word)
    }

    /// Refuses unless a call that stands in `context` in the item `id` can be replaced.
    pub(super) fn check_editable(&self, id: ItemId, context: Context) -> Result<()> {
        let program = self.program;
        let has_several = |it: ItemId| matches!(&program[it].kind, Kind::Call(call) if call.definitions.len() > 1);
        if program.lineage(id).any(has_several) {
            return Err(Error::new("this comes out of a macro that the judge's `cfg` chooses")
                .help("define that macro once, and put the `cfg` on the items in its rules"));
        }
        // rustc would give the outer macro the call, and not its output.
        let mut macros = self.macros_of(id).chain([id]);
        if context.in_arguments && macros.any(|it| self.has_word(it, "stringify")) {
            return Err(Error::new("this call is given to a macro that may turn it into a string")
                .help("bind its value with `let`, and pass the variable"));
        }
        Ok(())
    }

    /// Refuses `output` if it would mean something else because `call` is written in the rules of a
    /// macro. The code `around` the call is that macro's expansion, and its caller's code.
    pub(super) fn check_output_in_rules(
        &self,
        call: &Call,
        output: &Source,
        around: &Span,
    ) -> Result<()> {
        let program = self.program;
        if call.context.in_definition {
            if (0..output.len()).any(|at| output.get(at) == "$") {
                return Err(Error::new(
                    "this macro's output has a `$`, and lies in a `macro_rules!`",
                )
                .help("call the macro outside the `macro_rules!`"));
            }
            return Ok(());
        }
        let contains = |outer: &Place, inner: Option<Place>| {
            inner.is_some_and(|it| {
                it.path() == outer.path() && outer.range().contains(&it.range().start)
            })
        };
        let site = program[call.holder].source().place(call.name()..call.path.end);
        let macros = program.ids().filter(|&id| matches!(program[id].kind, Kind::Macro { .. }));
        let mut places =
            macros.filter_map(|id| program[id].source().place(program[id].span.tokens.clone()));
        let Some(rules) = places.find(|it| contains(it, site.clone())) else { return Ok(()) };
        hygiene::refuse_shared(output, around, |source, at| {
            contains(&rules, source.place(at..at + 1))
        })
    }
}
