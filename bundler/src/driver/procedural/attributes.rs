//! The next step for an item with attribute macros or derives. As in rustc, the first attribute
//! goes first, and sees those after it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::find::{Call, named_in, with_attributes};
use super::layout::margin;
use super::plan::{Plan, Position, edited, part, removal};
use super::run::Request;
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Edits};
use crate::base::tokens::Source;
use crate::stages::resolve::{Namespace, Referent, Resolver, Viewpoint};
use crate::stages::sources::attribute::{self, Attribute};
use crate::stages::sources::cfg::Cfg;
use crate::stages::sources::context::Contexts;
use crate::stages::sources::path::Path;
use crate::stages::sources::procedural::{Entry, Flavour};
use crate::stages::sources::{Program, item_end};

/// The most conditions that one item is split on. Each doubles the copies of the item.
const CONDITION_LIMIT: usize = 6;

/// An item, with the calls among its own attributes.
struct Annotated<'a> {
    program: &'a Program<'a>,
    source: &'a Source,
    tokens: Range<usize>,
    attributes: Vec<Attribute>,
    /// In order, and never empty.
    calls: Vec<&'a Call>,
}

/// The plan for the item of the first of `calls`, which are all in one text and in order.
pub(super) fn plan(program: &Program<'_>, resolver: &Resolver, calls: &[&Call]) -> Result<Plan> {
    let (first, holder) = (calls[0], &program[calls[0].holder]);
    let source = holder.source();
    let start = first.attribute.as_ref().map_or(first.path.start, |it| it.tokens.start);
    let start = with_attributes(source, start);
    let end = if start == holder.span.tokens.start {
        holder.span.tokens.end
    } else {
        item_end(source, start).ok_or_else(|| Error::new("no whole item follows this attribute"))?
    };
    let attributes: Vec<_> = attribute::outer(source, start).collect();
    let header = attributes.last().map_or(start, |it| it.tokens.end);
    let own = calls.iter().copied().take_while(|it| it.path.start < header);
    let mut calls: Vec<_> = own.filter(|it| it.attribute.is_some()).collect();
    calls.dedup_by_key(|it| it.path.start);
    let item = Annotated { program, source, tokens: start..end, attributes, calls };
    if let Some(plan) = item.split()? {
        return Ok(plan);
    }
    item.refuse_the_judges_macros(resolver)?;
    Ok(if first.flavour == Flavour::Derive { item.derive() } else { item.transform() })
}

impl Annotated<'_> {
    /// rustc settles an item's `cfg_attr` before it runs a macro, and for a derive every condition
    /// inside the item too. If the judge's compiler decides one of them, the item is written twice:
    /// for where the condition holds, and for where it does not.
    fn split(&self) -> Result<Option<Plan>> {
        let source = self.source;
        let mut attributes = self.attributes.clone();
        attributes.retain(|it| it.name(source) == "cfg_attr");
        if self.calls[0].flavour == Flavour::Derive {
            attributes
                .extend(self.inner().filter(|it| matches!(it.name(source), "cfg" | "cfg_attr")));
        }
        let predicates =
            attributes.iter().filter_map(|it| source.list(it.arguments(source)).next());
        let predicates: Vec<_> =
            predicates.map(|it| (Cfg::parse(source, it.clone()), it)).collect();
        let Some((chosen, _)) = predicates.first() else { return Ok(None) };
        let distinct: BTreeSet<_> = predicates.iter().map(|(cfg, _)| cfg.to_string()).collect();
        if distinct.len() > CONDITION_LIMIT || self.calls[0].context.in_macro() {
            return Err(Error::new("what this macro is given depends on the judge's `cfg`")
                .help("put the whole item under `#[cfg(...)]`, once for each case"));
        }
        let mut both = Builder::default();
        for (condition, value) in [(chosen.clone(), true), (Cfg::Not(chosen.clone().into()), false)]
        {
            let same = predicates.iter().filter(|(cfg, _)| cfg == chosen);
            let settle = |(_, it): &(_, Range<usize>)| {
                (source.extent(it.clone()), Cfg::Known(value).to_string().into())
            };
            let case = edited(source, self.tokens.clone(), same.map(settle).collect());
            let line = format!("\n{}", margin(source, self.tokens.start));
            both.push(&format!("{}#[cfg({condition})]{line}", if value { "" } else { &line }));
            both.copy(&case, 0..case.content.len());
        }
        Ok(Some(Plan { kept: Some(both.finish()), ..self.empty_plan() }))
    }

    /// A macro that is left to the judge runs there, after all that run here. That is too late for
    /// an attribute that comes first, and for a derive that may read another's helper attributes.
    fn refuse_the_judges_macros(&self, resolver: &Resolver) -> Result<()> {
        let (source, first) = (self.source, self.calls[0]);
        let helpers = self.helpers(&self.calls);
        let has_helpers = self.all_attributes().any(|it| helpers.contains(it.name(source)));
        for (at, flavour) in self.attributes.iter().flat_map(|it| named_in(source, it.meta.clone()))
        {
            let is_earlier = at < first.path.start;
            let matters = match flavour {
                Flavour::Derive => has_helpers || is_earlier && first.flavour != Flavour::Derive,
                _ => is_earlier,
            };
            let Some((path, end)) = Path::at(source, at).filter(|_| matters) else { continue };
            let from = Viewpoint::of(self.program, first.user);
            let found = resolver.path(self.program, from, source, &path, Namespace::Macro);
            if found.targets.iter().any(|it| matches!(it, Referent::Foreign(Some(_)))) {
                let other = source.slice(at..end);
                return Err(Error::new(format!(
                    "`{other}` has to see this item first, and is left to the judge"
                ))
                .help("leave both crates to the judge, or neither"));
            }
        }
        Ok(())
    }

    /// Runs the first call, which is an attribute macro.
    fn transform(&self) -> Plan {
        let (source, call) = (self.source, self.calls[0]);
        let mut plan = self.empty_plan();
        let derives = self.attributes.iter().filter(|it| it.name(source) == "derive");
        plan.derives
            .extend(derives.map(|it| it.tokens.clone()).filter(|it| it.end < call.path.start));
        let own = call.attribute.iter().map(|it| it.tokens.clone());
        let hidden = own.chain(plan.derives.clone()).chain(plan.conditions(source));
        let input =
            part(source, self.tokens.clone(), hidden.map(|it| removal(source, it)).collect());
        let arguments = part(source, source.inside(call.path.end), Edits::new());
        plan.requests.push(Request::of(call, arguments, input));
        plan
    }

    /// Runs the derives that come before any attribute macro, and takes them and their helper
    /// attributes off the item.
    fn derive(&self) -> Plan {
        let source = self.source;
        let all_helpers = self.helpers(&self.calls);
        let is_helper = |call: &Call| all_helpers.contains(source.slice(call.path.clone()));
        let calls =
            self.calls.iter().copied().filter(|it| it.flavour == Flavour::Derive || !is_helper(it));
        let calls: Vec<_> = calls.collect();
        let (now, later) =
            calls.split_at(calls.iter().take_while(|it| it.flavour == Flavour::Derive).count());
        let mut plan = self.empty_plan();
        let derives = || self.attributes.iter().filter(|it| it.name(source) == "derive");
        for call in now {
            let earlier =
                derives().map(|it| it.tokens.clone()).filter(|it| it.start < call.path.start);
            let hidden = earlier.chain(plan.conditions(source)).map(|it| removal(source, it));
            let input = part(source, self.tokens.clone(), hidden.collect());
            plan.requests.push(Request::of(call, Builder::default().finish(), input));
        }
        let unread = &self.helpers(now) - &self.helpers(later);
        let helpers = self.all_attributes().filter(|it| unread.contains(it.name(source)));
        let mut edits: Edits = helpers.map(|it| removal(source, it.tokens)).collect();
        for derive in derives() {
            let (run, left): (Vec<_>, Vec<_>) = source
                .list(derive.arguments(source))
                .partition(|name| now.iter().any(|call| call.path == *name));
            if left.is_empty() {
                edits.push(removal(source, derive.tokens.clone()));
            }
            for name in run {
                let is_last = left.iter().all(|it| it.start < name.start);
                let start = left.last().filter(|_| is_last).map(|_| name.start - 1);
                edits.push(match start {
                    Some(comma) => (source.extent(comma..name.end), Builder::default()),
                    None => removal(source, name.start..name.end + 1),
                });
            }
        }
        Plan { kept: Some(edited(source, self.tokens.clone(), edits)), ..plan }
    }

    fn empty_plan(&self) -> Plan {
        Plan::replacing(self.tokens.clone(), Position::Items)
    }

    fn helpers(&self, calls: &[&Call]) -> BTreeSet<String> {
        let entries = calls.iter().filter_map(|call| Entry::of(&self.program[call.callee]));
        entries.flat_map(|entry| entry.helpers).collect()
    }

    fn all_attributes(&self) -> impl Iterator<Item = Attribute> {
        self.attributes.iter().cloned().chain(self.inner())
    }

    /// The attributes of its fields, variants and parameters.
    fn inner(&self) -> impl Iterator<Item = Attribute> {
        let body =
            self.attributes.last().map_or(self.tokens.start, |it| it.tokens.end)..self.tokens.end;
        let contexts = Contexts::of(self.source, body.clone());
        body.filter(move |&at| !contexts.at(at).in_macro())
            .filter_map(|at| Attribute::at(self.source, at))
    }
}
