//! Migrating a crate to the bundle's edition.
//!
//! The kept part of the crate is compiled alone, with rustc's edition lints on.
//!
//! - To a newer edition, the lints' fixes are applied, as `cargo fix --edition` would.
//! - To an older edition, each `if let` whose temporaries would live longer is rewritten. The rest
//!   has to compile as it is, with no lint saying that its meaning changes.
//!
//! The result is then read in place of the crate. rustc runs once for each crate that is migrated
//! or that such a crate depends on, and again for each further edition and each round of fixes. Its
//! answers are kept, so a text that it has seen costs no run.

mod differences;
mod fragments;
mod if_let;
mod suspect;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use cargo_metadata::diagnostic::Diagnostic;

use suspect::Suspect;
pub(crate) use suspect::mismatch;

use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Text};
use crate::base::tokens::Source;
use crate::host::rustc::{Compiler, Diagnostics, Externs};
use crate::stages::link::{Layout, link};
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::prune::Selection;
use crate::stages::render::render;
use crate::stages::resolve::Resolver;
use crate::stages::sources::path::placeholder;
use crate::stages::sources::{Program, Rewritten};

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
/// Lints whose fixes a bundle does not need.
const NEEDLESS_FIXES: [&str; 2] = ["static_mut_refs", "unsafe_op_in_unsafe_fn"];
/// The most rounds of fixes. Of two fixes that overlap, the second waits for the next round.
const ROUNDS: usize = 8;

/// The kept crates that are written in another edition than the bundle's.
pub(crate) fn foreign(program: &Program<'_>, selection: &Selection) -> BTreeSet<CrateId> {
    let bundle = program.project.edition;
    let differs = |&id: &CrateId| {
        program.edition(id) != bundle && !program.project[id].also_editions.contains(&bundle)
    };
    selection.crates(program).into_iter().filter(differs).collect()
}

/// For each [`foreign`] crate that has any, a piece of code on which the editions may differ.
pub(crate) fn suspects(program: &Program<'_>, selection: &Selection) -> BTreeMap<CrateId, Suspect> {
    let foreign = foreign(program, selection);
    differences::in_crates(program, selection, |id| foreign.contains(&id))
}

/// What migrating has done, which says how far a bundle's code may differ from its project's.
#[derive(Clone, Default, Eq, PartialEq)]
pub(crate) struct Migration {
    pub crates: BTreeSet<CrateId>,
    /// Those of them that were edited for more than their syntax, and so compile to other code.
    pub reshaped: BTreeSet<CrateId>,
    /// Whether one of them crosses edition 2021, from which on closures capture fields.
    pub captures_differ: bool,
}

/// Rewrites the kept part of crates for the bundle's edition.
pub(crate) struct Migrator<'a> {
    pub program: &'a Program<'a>,
    pub resolver: &'a Resolver,
    pub selection: &'a Selection,
    pub compiler: &'a Compiler,
    /// The crates left to the judge.
    pub provided: &'a Externs,
    /// Whether the bundle will be compared with the project. If not, a lint that has no fix is a
    /// reason to refuse.
    pub has_witness: bool,
}

/// One crate as a file of its own.
struct Unit {
    krate: CrateId,
    text: Arc<Text>,
    externs: Externs,
    /// From its last compilation, for its dependants.
    metadata: PathBuf,
    is_reshaped: bool,
}

impl Migrator<'_> {
    /// Texts for `crates` that mean in the bundle's edition what they meant in their own.
    pub fn migrate(&self, crates: &BTreeSet<CrateId>) -> Result<(Rewritten, Migration)> {
        let (mut order, mut seen) = (Vec::new(), BTreeSet::new());
        crates.iter().for_each(|&krate| self.after_its_dependencies(krate, &mut order, &mut seen));
        let (mut rewritten, mut compiled) = (Rewritten::new(), BTreeMap::new());
        let mut migration = Migration { crates: crates.clone(), ..Migration::default() };
        for krate in order {
            let mut unit = self.unit(krate, &compiled)?;
            let (own, bundle) = (self.program.edition(krate), self.program.project.edition);
            if !crates.contains(&krate) {
                self.compile(&mut unit, own, &[])?.into_result()?;
                compiled.insert(krate, unit.metadata);
                continue;
            }
            if own > bundle {
                self.step_down(&mut unit, own, bundle)?;
            }
            for (from, to) in own.steps_to(bundle) {
                self.step_up(&mut unit, from, to)?;
            }
            migration.reshaped.extend(unit.is_reshaped.then_some(krate));
            migration.captures_differ |= (own < Edition::E2021) != (bundle < Edition::E2021);
            compiled.insert(krate, unit.metadata);
            rewritten.insert(krate, (unit.text, bundle));
        }
        // The migrated texts hold only kept items. The other libraries are cut down to their kept
        // items too, as their pruned code may refer to items that are now gone.
        for krate in self.selection.crates(self.program) {
            if krate != SOLUTION && !crates.contains(&krate) {
                let text = self.unit(krate, &BTreeMap::new())?.text;
                rewritten.insert(krate, (text, self.program.edition(krate)));
            }
        }
        self.check_fragments(&migration, &rewritten)?;
        Ok((rewritten, migration))
    }

    /// Refuses a call that a migrated macro may match otherwise in the bundle's edition, unless
    /// the witness will compare all code in full.
    fn check_fragments(&self, migration: &Migration, rewritten: &Rewritten) -> Result<()> {
        let (program, bundle) = (self.program, self.program.project.edition);
        let Migration { crates, reshaped, captures_differ } = migration;
        let mut newer = crates.iter().filter(|&&id| program.edition(id) > bundle).peekable();
        if newer.peek().is_none() || reshaped.is_empty() && !captures_differ {
            return Ok(());
        }
        let mut texts: Vec<_> = rewritten.values().map(|it| Arc::clone(&it.0)).collect();
        if !rewritten.contains_key(&SOLUTION) {
            texts.push(self.unit(SOLUTION, &BTreeMap::new())?.text);
        }
        let callers = texts.into_iter().map(Source::lex).collect::<Result<Vec<_>>>()?;
        for id in newer {
            let (owner, own) = (Source::lex(Arc::clone(&rewritten[id].0))?, program.edition(*id));
            if let Some(place) = fragments::first_doubtful(&owner, &callers, own, bundle) {
                return Err(Error::new(mismatch(program.project, *id, own))
                    .label(Some(place), "this may match another rule of the macro", true)
                    .help(way_out(own)));
            }
        }
        Ok(())
    }

    /// Adds `krate` to `order`, if it is kept, after the kept crates that it depends on. A crate
    /// that is not kept may still have passed on the macro of one that is.
    fn after_its_dependencies(
        &self,
        krate: CrateId,
        order: &mut Vec<CrateId>,
        seen: &mut BTreeSet<CrateId>,
    ) {
        let Some(&root) = self.program.roots.get(&krate).filter(|_| seen.insert(krate)) else {
            return;
        };
        for &dependency in self.program.project[krate].dependencies.values() {
            self.after_its_dependencies(dependency, order, seen);
        }
        order.extend(self.selection.keeps(root).then_some(krate));
    }

    fn unit(&self, krate: CrateId, compiled: &BTreeMap<CrateId, PathBuf>) -> Result<Unit> {
        let (program, layout) = (self.program, Layout::Alone(krate));
        let linked = link(program, self.resolver, self.selection, layout)?;
        let mut externs = Externs::default();
        externs.0.extend(compiled.iter().map(|(&id, file)| (placeholder(id), file.clone())));
        for (name, &id) in &program.project[krate].dependencies {
            let own = compiled.get(&id).cloned();
            let file = own.or_else(|| self.provided.0.get(&program.project[id].name).cloned());
            externs.0.extend(file.map(|file| (name.clone(), file)));
        }
        // No code uses these names. They only put the folder of the judge's crates on rustc's
        // search path, where it finds their dependencies.
        externs
            .0
            .extend(self.provided.0.iter().map(|(name, file)| (format!("__{name}"), file.clone())));
        let text = render(program, self.selection, &linked, layout).text;
        Ok(Unit { krate, text, externs, metadata: PathBuf::new(), is_reshaped: false })
    }

    /// Compiles `unit` as `edition`, with the compatibility lints of each `later` edition on.
    fn compile(&self, unit: &mut Unit, edition: Edition, later: &[Edition]) -> Result<Diagnostics> {
        let kind = if unit.krate == SOLUTION { "--crate-type=bin" } else { "--crate-type=lib" };
        let mut flags = vec![kind.to_owned(), "--cap-lints=allow".to_owned()];
        flags.extend(later.iter().map(|it| format!("--force-warn=rust-{it}-compatibility")));
        let name = placeholder(unit.krate);
        let (diagnostics, metadata) =
            self.compiler.checked(&name, &unit.text, edition, &unit.externs, &flags)?;
        unit.metadata = metadata;
        Ok(diagnostics)
    }

    fn step_up(&self, unit: &mut Unit, from: Edition, to: Edition) -> Result<()> {
        for _ in 0..ROUNDS {
            let diagnostics = self.compile(unit, from, &[to])?.into_result()?;
            let mut edits: Vec<(Range<usize>, String)> = Vec::new();
            let mut unfixed = None;
            for (lint, diagnostic) in diagnostics.lints() {
                let is_needless = NEEDLESS_FIXES.contains(&lint);
                let overlaps = |(new, _): &(Range<usize>, String)| {
                    edits
                        .iter()
                        .any(|(old, _)| old == new || old.start < new.end && new.start < old.end)
                };
                let own_fix =
                    (lint == "non_fmt_panics").then(|| escape_braces(&diagnostics, diagnostic));
                match own_fix.flatten().or_else(|| Diagnostics::fix(diagnostic)) {
                    _ if is_needless => {}
                    Some(fix) if !fix.iter().any(overlaps) => {
                        unit.is_reshaped |= SILENT_LINTS.contains(&lint);
                        edits.extend(fix);
                    }
                    None if SILENT_LINTS.contains(&lint) && !self.has_witness => {
                        unfixed = Some(diagnostic)
                    }
                    _ => {}
                }
            }
            if edits.is_empty() {
                return unfixed.map_or(Ok(()), |it| Err(self.refusal(unit, &diagnostics, it)));
            }
            unit.text = unit.text.edited(
                edits.into_iter().map(|(range, text)| (range, Builder::from(text))).collect(),
            );
        }
        Err(Error::new(self.mismatch(unit)).note("rustc's fixes for it do not come to an end"))
    }

    fn step_down(&self, unit: &mut Unit, own: Edition, bundle: Edition) -> Result<()> {
        let later: Vec<_> = bundle.steps_to(own).map(|(_, to)| to).collect();
        let diagnostics = self.compile(unit, bundle, &later)?;
        if !diagnostics.succeeded {
            // If it does not compile in its own edition either, that is the error to show.
            self.compile(unit, own, &[])?.into_result()?;
        }
        let (rescoped, others): (Vec<_>, Vec<_>) = diagnostics
            .lints()
            .filter(|(lint, _)| SILENT_LINTS.contains(lint))
            .partition(|&(lint, _)| lint == "if_let_rescope");
        let others = others.iter().map(|it| it.1).filter(|_| !self.has_witness);
        if let Some(about) = diagnostics.errors().chain(others).next() {
            return Err(self.refusal(unit, &diagnostics, about));
        }
        let source = Source::lex(Arc::clone(&unit.text))?;
        let subjects = rescoped.iter().flat_map(|it| Diagnostics::subjects(it.1));
        let mut places: BTreeSet<_> = subjects.map(|bytes| source.tokens_in(bytes).start).collect();
        if own >= Edition::E2024 && self.has_witness {
            places.extend(if_let::taking_guards(&source));
        }
        let Some(&first) = places.first() else { return Ok(()) };
        let refusal = Error::new(self.mismatch(unit))
            .label(source.place(first..first + 1), "this cannot be migrated", true)
            .note("`if let` drops its temporaries before the `else` only from edition 2024 on")
            .help(way_out(own));
        let edits = places.into_iter().map(|at| if_let::end_temporaries_before_else(&source, at));
        let Some(edits) = edits.collect::<Option<Vec<_>>>() else { return Err(refusal) };
        let rewritten = Source::lex(unit.text.edited(edits.into_iter().flatten().collect()))?;
        unit.text = rewritten.text.edited(if_let::label_jumps(&rewritten));
        unit.is_reshaped = true;
        if self.compile(unit, bundle, &[])?.succeeded { Ok(()) } else { Err(refusal) }
    }

    fn mismatch(&self, unit: &Unit) -> String {
        mismatch(self.program.project, unit.krate, self.program.edition(unit.krate))
    }

    fn refusal(&self, unit: &Unit, diagnostics: &Diagnostics, about: &Diagnostic) -> Error {
        let place =
            Diagnostics::subjects(about).next().and_then(|bytes| diagnostics.text.place(bytes));
        Error::new(self.mismatch(unit))
            .label(place, "this cannot be migrated", true)
            .note(&about.message)
            .help(way_out(self.program.edition(unit.krate)))
    }
}

/// Makes a panic's lone literal a format string for the same text. rustc's own fix would turn the
/// payload from a `&str` into a `String`.
fn escape_braces(
    diagnostics: &Diagnostics,
    about: &Diagnostic,
) -> Option<Vec<(Range<usize>, String)>> {
    let source = Source::lex(Arc::clone(&diagnostics.text)).ok()?;
    let at = source.tokens_in(0..Diagnostics::subjects(about).next()?.start + 1).end - 1;
    let message = source.string(at)?.replace('{', "{{").replace('}', "}}");
    // The empty argument makes it a format string in the old edition too.
    let format = proc_macro2::Literal::string(&(message + "{}"));
    Some(vec![(source.bytes(at), format!("{format}, \"\""))])
}

pub(crate) fn way_out(own: Edition) -> String {
    format!(
        "write it so that both editions agree, or pass `--edition {own}` if the judge offers that"
    )
}
