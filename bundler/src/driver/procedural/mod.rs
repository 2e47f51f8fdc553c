//! Replacing the calls of procedural macros that the judge lacks by what the real macros return.
//!
//! Each round reads the program, finds the calls, runs the outermost ones, and records the edited
//! texts for the next reading. It ends when no call is left.
//!
//! | File | Job |
//! |---|---|
//! | `find` | The calls to expand. |
//! | `plan`, `attributes` | What each call replaces, and what its macro is given. |
//! | `rules` | Calls inside a `macro_rules!`. |
//! | `build`, `run`, `recorder` | Compiling a macro's crate, and recording its output. |
//! | `layout`, `hygiene`, `splice` | From that output to text that means the same. |

mod attributes;
pub(super) mod build;
mod find;
mod hygiene;
mod layout;
mod plan;
mod rules;
mod run;
mod splice;
mod syntax;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use self::find::Call;
use self::plan::{Plan, Position};
use self::run::{Output, Runner};
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Edits};
use crate::base::tokens::Source;
use crate::stages::project::Project;
use crate::stages::prune::{Keep, Selection, select};
use crate::stages::resolve::{self, Resolver};
use crate::stages::sources::procedural::{Expansions, Flavour};
use crate::stages::sources::{ItemId, Program, Rewritten};

/// How deep the output of one macro may call another. rustc's own limit is the same by default.
const ROUND_LIMIT: usize = 128;
/// The most calls, and the most bytes of output, in all rounds together.
const CALL_LIMIT: usize = 50_000;
const OUTPUT_LIMIT: usize = 32 << 20;

/// Reads `project` and selects what `keep` says, with every procedural macro in that expanded.
pub(super) fn load<'p>(
    project: &'p Project,
    rewritten: &Rewritten,
    keep: Keep,
) -> Result<(Program<'p>, Resolver, Selection)> {
    let (mut expansions, mut runner) = (Expansions::default(), Runner::default());
    let (mut call_count, mut bytes) = (0, 0);
    for number in 0.. {
        let (mut program, resolver) = resolve::load(project, rewritten, &expansions)?;
        let selection = select(&program, &resolver, keep, &FxHashSet::default())?;
        let round = Round { program: &program, resolver: &resolver, selection: &selection };
        let calls = find::calls(&program, &resolver, &selection);
        call_count += calls.len();
        if let Some(call) = calls.first()
            && (number >= ROUND_LIMIT || call_count > CALL_LIMIT || bytes > OUTPUT_LIMIT)
        {
            return Err(round.blame(call, endless()));
        }
        let (in_rules, direct): (Vec<_>, Vec<_>) =
            calls.iter().partition(|it| round.has_variables(it));
        let known = expansions.awaited.len();
        let names =
            in_rules.iter().map(|it| program[it.holder].source().name(it.name()).to_owned());
        expansions.awaited.extend(names);
        if expansions.awaited.len() > known {
            continue;
        }
        let edits = round.expand(&direct, &mut runner)?;
        if edits.is_empty() {
            program.expanded = runner.crates();
            return Ok((program, resolver, selection));
        }
        for (id, edits) in edits {
            bytes += edits.iter().map(|(_, text)| text.as_str().len()).sum::<usize>();
            expansions.edit(&program, id, edits);
        }
    }
    unreachable!("the rounds are limited")
}

fn endless() -> Error {
    Error::new("procedural macros go on calling each other without end, or past the limit").note(
        format!(
            "the limit is {ROUND_LIMIT} levels, {CALL_LIMIT} calls and {} MiB",
            OUTPUT_LIMIT >> 20
        ),
    )
}

/// One reading of the program.
struct Round<'a> {
    program: &'a Program<'a>,
    resolver: &'a Resolver,
    selection: &'a Selection,
}

impl Round<'_> {
    /// The edits that expand the outermost of `calls`, for each text by one of its items.
    fn expand(&self, calls: &[&Call], runner: &mut Runner) -> Result<Vec<(ItemId, Edits)>> {
        let program = self.program;
        let mut texts = BTreeMap::<_, (ItemId, Edits)>::new();
        let mut record = |id: ItemId, edits: Edits| {
            let text = Arc::as_ptr(&program[id].span.source);
            texts.entry(text).or_insert_with(|| (id, Edits::new())).1.extend(edits);
        };
        let plans = self.plans(calls)?;
        for plans in plans.chunk_by(|a, b| program[a.0.user].krate == program[b.0.user].krate) {
            let caller = program[plans[0].0.user].krate;
            let requests: Vec<_> = plans.iter().flat_map(|(_, plan)| &plan.requests).collect();
            let mut outputs = runner.run(program, caller, &requests)?.into_iter();
            for (call, plan) in plans {
                let own: Vec<_> = outputs.by_ref().take(plan.requests.len()).collect();
                let Some(text) = self.excuse(call, self.replacement(call, plan, own))? else {
                    continue;
                };
                let bytes = program[call.holder].source().extent(plan.tokens.clone());
                record(call.holder, vec![(bytes, text)]);
            }
        }
        Ok(texts.into_values().collect())
    }

    /// A plan for each call that is not inside another. Those of one crate come together.
    fn plans<'c>(&self, calls: &[&'c Call]) -> Result<Vec<(&'c Call, Plan)>> {
        let source = |call: &Call| &self.program[call.holder].span.source;
        let mut plans = Vec::new();
        for calls in calls.chunk_by(|a, b| Arc::ptr_eq(source(a), source(b))) {
            let mut covered = 0;
            for (index, &call) in calls.iter().enumerate() {
                if call.path.start < covered {
                    continue;
                }
                let plan = self.excuse(call, self.plan(&calls[index..]))?;
                let whole = self.program[call.holder].span.tokens.end;
                covered = plan.as_ref().map_or(whole, |plan| plan.tokens.end);
                plans.extend(plan.map(|plan| (call, plan)));
            }
        }
        plans.sort_by_key(|(call, _)| self.program[call.user].krate);
        Ok(plans)
    }

    /// The plan for the first of `calls`, which are in one text and in order.
    fn plan(&self, calls: &[&Call]) -> Result<Plan> {
        let (call, holder) = (calls[0], &self.program[calls[0].holder]);
        let plan = match call.flavour {
            Flavour::Function => Plan::of_function(holder, call),
            _ => attributes::plan(self.program, self.resolver, calls)?,
        };
        // A call in a macro's rules is listed once for each user of that macro.
        let is_run = |it: &&&Call| {
            it.path == call.path || plan.requests.iter().any(|run| run.name == it.name())
        };
        let inside = calls.iter().take_while(|it| it.path.start < plan.tokens.end);
        for other in inside.filter(is_run) {
            if other.is_ambiguous || other.path == call.path && other.callee != call.callee {
                return Err(Error::new("this name may mean more than one macro")
                    .help("call the macro by its full path, under the `cfg` that it needs"));
            }
        }
        self.check_editable(call.holder, call.context)?;
        Ok(plan)
    }

    /// The text that takes the place of the tokens of `plan`.
    fn replacement(
        &self,
        call: &Call,
        plan: &Plan,
        outputs: Vec<Result<Output>>,
    ) -> Result<Builder> {
        let holder = &self.program[call.holder];
        let source = holder.source();
        // An item cannot see the variables around it.
        let around = if plan.position == Position::Items { 0..0 } else { holder.own_tokens() };
        let around = holder.span.source.span(around);
        let is_conditional = holder.conditional || !plan.conditions(source).is_empty();
        let mut texts = Vec::new();
        for (request, output) in plan.requests.iter().zip(outputs) {
            let output = output?;
            if let Some(message) = &output.panic {
                let title = format!("`{}` panicked: {message}", source.name(request.name));
                return Err(Error::in_code(title).at(request.place.clone()));
            }
            let (text, private) = layout::lay_out(&output, source, request.name);
            let text = Source::lex(hygiene::keep_apart(text, &private, &around)?)?;
            if let Some(error) = splice::compile_error(&text).filter(|_| !is_conditional) {
                return Err(error);
            }
            self.check_output_in_rules(call, &text, &around)?;
            texts.push(text);
        }
        splice::splice(source, plan, &texts)
    }

    /// Passes on a failure to expand `call` only if its item is kept. Any other call is left as it
    /// is, and is pruned with its item.
    fn excuse<T>(&self, call: &Call, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(error) if self.selection.keeps(call.user) => Err(self.blame(call, error)),
            result => Ok(result.ok()),
        }
    }

    fn blame(&self, call: &Call, error: Error) -> Error {
        let callee = &self.program[call.callee];
        let (name, package) =
            (callee.name().unwrap_or_default(), &self.program.project[callee.krate].package);
        error
            .or_at(call.place.clone())
            .note(format!("`{name}` is a procedural macro of `{package}`, which sente runs here"))
    }
}
