//! Carrying a crate into the bundle's edition.
//!
//! The kept part of the crate is compiled by itself with rustc's edition lints on. Going up, their
//! fixes are applied, and the result is read again in place of the crate. Going down, an `if let`
//! is spelt out; the rest has to compile as it is, and no lint may say that it means something else.

mod differences;
mod if_let;
mod temporaries;

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use cargo_metadata::diagnostic::Diagnostic;
pub(crate) use differences::suspects;

use crate::Edition;
use crate::error::{Error, Result};
use crate::link::{Layout, link};
use crate::project::{CrateId, SOLUTION};
use crate::prune::Selection;
use crate::render::render;
use crate::sources::path::placeholder;
use crate::sources::resolve::Resolver;
use crate::sources::{Program, Rewritten};
use crate::text::{Builder, Source, Text};
use crate::verify::{Compiler, Externs, Report};

/// Lints about code that compiles in both editions and does something else.
const SILENT_LINTS: [&str; 7] = [
    "array_into_iter",
    "boxed_slice_into_iter",
    "if_let_rescope",
    "never_type_fallback_flowing_into_unsafe",
    "non_fmt_panics",
    "rust_2021_incompatible_closure_captures",
    "tail_expr_drop_order",
];
/// Lints whose fixes a bundle does not need, or gets when it is linked.
const NEEDLESS_FIXES: [&str; 3] =
    ["edition_2024_expr_fragment_specifier", "static_mut_refs", "unsafe_op_in_unsafe_fn"];
/// Fixes that overlap are applied one a round.
const ROUNDS: usize = 8;

/// The kept crates that are written in another edition than the bundle's.
pub(crate) fn foreign(program: &Program<'_>, selection: &Selection) -> BTreeSet<CrateId> {
    let bundle = program.project.edition;
    let differs = |&id: &CrateId| {
        program.edition(id) != bundle && !program.project[id].also_editions.contains(&bundle)
    };
    selection.crates(program).into_iter().filter(differs).collect()
}

/// The start of every refusal to carry `krate`.
fn mismatch(program: &Program<'_>, krate: CrateId) -> String {
    let (package, bundle) = (&program.project[krate].package, program.project.edition);
    format!(
        "`{package}` is written in edition {}, and the bundle in edition {bundle}",
        program.edition(krate)
    )
}

pub(crate) struct Carrier<'a> {
    pub program: &'a Program<'a>,
    pub resolver: &'a Resolver,
    pub selection: &'a Selection,
    pub compiler: &'a Compiler<'a>,
    /// The crates left to the judge.
    pub provided: &'a Externs,
}

/// One crate as a file of its own.
struct Unit {
    krate: CrateId,
    text: Arc<Text>,
    externs: Externs,
}

impl Carrier<'_> {
    /// Texts for `crates` that mean in the bundle's edition what they meant in their own.
    pub fn carry(&mut self, crates: &BTreeSet<CrateId>) -> Result<Rewritten> {
        let mut order = Vec::new();
        crates.iter().for_each(|&krate| self.after_its_dependencies(krate, &mut order));
        let mut rewritten = Rewritten::new();
        for (index, &krate) in order.iter().enumerate() {
            let mut unit = self.unit(krate, &order[..index])?;
            let (own, bundle) = (self.program.edition(krate), self.program.project.edition);
            if !crates.contains(&krate) {
                self.compile(&unit, own, &[])?.into_result()?;
                continue;
            }
            if let Some(suspect) = temporaries::unlinted(self.program, self.selection, krate) {
                return Err(suspect.refusal(self.program, krate).help(way_out(own)));
            }
            if own > bundle {
                self.step_down(&mut unit, own, bundle)?;
            }
            for (from, to) in own.steps_to(bundle) {
                self.step_up(&mut unit, from, to)?;
            }
            // The last run also leaves the metadata that later crates are compiled against.
            rewritten.insert(krate, (unit.text, bundle));
        }
        // What was pruned from the other libraries may name what is now gone from these.
        for krate in self.selection.crates(self.program) {
            if krate != SOLUTION && !crates.contains(&krate) {
                rewritten.insert(krate, (self.unit(krate, &[])?.text, self.program.edition(krate)));
            }
        }
        Ok(rewritten)
    }

    /// Refuses if an exported macro of one of `crates` does something else for its callers in the
    /// bundle's edition. Lints look into a macro only from its own crate, so they run on the bundle.
    pub fn check_exported_macros(&mut self, crates: &BTreeSet<CrateId>) -> Result<()> {
        let (program, selection) = (self.program, self.selection);
        for (krate, suspect) in
            differences::in_exported_macros(program, selection, |id| crates.contains(&id))
        {
            let (own, bundle) = (program.edition(krate), program.project.edition);
            let linked = link(program, self.resolver, selection, Layout::Bundle)?;
            let rendered = render(program, selection, &linked, Layout::Bundle);
            let unit =
                Unit { krate: SOLUTION, text: rendered.text, externs: self.provided.clone() };
            let later: Vec<_> =
                own.min(bundle).steps_to(own.max(bundle)).map(|(_, to)| to).collect();
            let report = self.compile(&unit, own.min(bundle), &later)?;
            let is_inside = |at: &Range<usize>| {
                rendered.libraries.iter().any(|(id, it)| *id == krate && it.contains(&at.start))
            };
            let crosses_over = |(lint, it): (&str, &Diagnostic)| {
                let inside: BTreeSet<_> = Report::trail(it).map(|at| is_inside(&at)).collect();
                SILENT_LINTS.contains(&lint) && inside.len() == 2
            };
            if !report.succeeded && !suspect.is_faint() {
                self.compile(&unit, own.max(bundle), &[])?.into_result()?;
            }
            if !report.succeeded && !suspect.is_faint() || report.lints().any(crosses_over) {
                return Err(suspect
                    .refusal(program, krate)
                    .note("rustc cannot carry over a macro that other crates call")
                    .help("move this part of the macro into a function"));
            }
        }
        Ok(())
    }

    fn after_its_dependencies(&self, krate: CrateId, order: &mut Vec<CrateId>) {
        let is_kept =
            self.program.roots.get(&krate).is_some_and(|&root| self.selection.keeps(root));
        if order.contains(&krate) {
            return;
        }
        for &dependency in self.program.project[krate].dependencies.values().filter(|_| is_kept) {
            self.after_its_dependencies(dependency, order);
        }
        order.extend(is_kept.then_some(krate));
    }

    fn unit(&mut self, krate: CrateId, compiled: &[CrateId]) -> Result<Unit> {
        let (program, layout) = (self.program, Layout::Alone(krate));
        let linked = link(program, self.resolver, self.selection, layout)?;
        let mut externs = Externs::default();
        externs.0.extend(compiled.iter().map(|&id| (placeholder(id), self.metadata(id))));
        for (name, &id) in &program.project[krate].dependencies {
            let own = compiled.contains(&id).then(|| self.metadata(id));
            let file = own.or_else(|| self.provided.0.get(&program.project[id].name).cloned());
            externs.0.extend(file.map(|file| (name.clone(), file)));
        }
        // Unused by name, these tell rustc where the judge's crates find their own dependencies.
        externs
            .0
            .extend(self.provided.0.iter().map(|(name, file)| (format!("__{name}"), file.clone())));
        Ok(Unit { krate, text: render(program, self.selection, &linked, layout).text, externs })
    }

    fn metadata(&self, krate: CrateId) -> PathBuf {
        self.compiler.scratch(&format!("lib{}.rmeta", placeholder(krate)))
    }

    /// Compiles `unit` as `edition`, with the lints on that prepare for each of `later`.
    fn compile(&self, unit: &Unit, edition: Edition, later: &[Edition]) -> Result<Report> {
        let kind = if unit.krate == SOLUTION { "--crate-type=bin" } else { "--crate-type=lib" };
        let job = self.compiler.job(&unit.text, edition, &unit.externs, &self.metadata(unit.krate));
        job.args([
            kind,
            "--emit=metadata",
            "--cap-lints=allow",
            "--crate-name",
            &placeholder(unit.krate),
        ])
        .args(later.iter().map(|edition| format!("--force-warn=rust-{edition}-compatibility")))
        .run()
    }

    fn step_up(&self, unit: &mut Unit, from: Edition, to: Edition) -> Result<()> {
        for _ in 0..ROUNDS {
            let report = self.compile(unit, from, &[to])?.into_result()?;
            let mut edits: Vec<(Range<usize>, String)> = Vec::new();
            let mut unfixed = None;
            for (lint, diagnostic) in report.lints() {
                let is_needless = NEEDLESS_FIXES.contains(&lint);
                let overlaps = |(new, _): &(Range<usize>, String)| {
                    edits
                        .iter()
                        .any(|(old, _)| old == new || old.start < new.end && new.start < old.end)
                };
                let own_fix =
                    (lint == "non_fmt_panics").then(|| escape_braces(&report, diagnostic));
                match own_fix.flatten().or_else(|| Report::fix(diagnostic)) {
                    _ if is_needless => {}
                    Some(fix) if !fix.iter().any(overlaps) => edits.extend(fix),
                    None if SILENT_LINTS.contains(&lint) => unfixed = Some(diagnostic),
                    _ => {}
                }
            }
            if edits.is_empty() {
                return unfixed.map_or(Ok(()), |it| Err(self.refusal(unit, &report, it)));
            }
            unit.text = unit.text.edited(
                edits.into_iter().map(|(range, text)| (range, Builder::from(text))).collect(),
            );
        }
        Err(Error::new(mismatch(self.program, unit.krate))
            .note("rustc's fixes for it do not come to an end"))
    }

    fn step_down(&self, unit: &mut Unit, own: Edition, bundle: Edition) -> Result<()> {
        let later: Vec<_> = bundle.steps_to(own).map(|(_, to)| to).collect();
        let report = self.compile(unit, bundle, &later)?;
        if !report.succeeded {
            // It may be wrong in any edition.
            self.compile(unit, own, &[])?.into_result()?;
        }
        let (rescoped, others): (Vec<_>, Vec<_>) = report
            .lints()
            .filter(|(lint, _)| SILENT_LINTS.contains(lint))
            .partition(|&(lint, _)| lint == "if_let_rescope");
        if let Some(about) = report.errors().chain(others.iter().map(|it| it.1)).next() {
            return Err(self.refusal(unit, &report, about));
        }
        let Some(&(_, first)) = rescoped.first() else { return Ok(()) };
        let refusal = self.refusal(unit, &report, first);
        let source = Source::lex(Arc::clone(&unit.text))?;
        let subjects = rescoped.iter().flat_map(|it| Report::subjects(it.1));
        let places: BTreeSet<_> = subjects.map(|bytes| source.tokens_in(bytes).start).collect();
        let edits = places.into_iter().map(|at| if_let::end_temporaries_before_else(&source, at));
        let Some(edits) = edits.collect::<Option<Vec<_>>>() else { return Err(refusal) };
        unit.text = unit.text.edited(edits.into_iter().flatten().collect());
        if self.compile(unit, bundle, &[])?.succeeded { Ok(()) } else { Err(refusal) }
    }

    fn refusal(&self, unit: &Unit, report: &Report, about: &Diagnostic) -> Error {
        let place = Report::subjects(about).next().and_then(|bytes| report.text.place(bytes));
        Error::new(mismatch(self.program, unit.krate))
            .label(place, "this cannot be carried over", true)
            .note(&about.message)
            .help(way_out(self.program.edition(unit.krate)))
    }
}

/// Makes a panic's lone literal a format string for the same text. rustc's own fix would turn the
/// payload from a `&str` into a `String`.
fn escape_braces(report: &Report, about: &Diagnostic) -> Option<Vec<(Range<usize>, String)>> {
    let source = Source::lex(Arc::clone(&report.text)).ok()?;
    let at = source.tokens_in(0..Report::subjects(about).next()?.start + 1).end - 1;
    let message = source.string(at)?.replace('{', "{{").replace('}', "}}");
    // The empty argument makes it a format string in the old edition too.
    let format = proc_macro2::Literal::string(&(message + "{}"));
    Some(vec![(source.bytes(at), format!("{format}, \"\""))])
}

fn way_out(own: Edition) -> String {
    format!(
        "write it so that both editions agree, or pass `--edition {own}` if the judge offers that"
    )
}
