//! Pruning with the compiler's help. Each smaller bundle is compiled before it replaces the last.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::error::{Error, Result};
use crate::fit;
use crate::link::Layout;
use crate::pipeline::Draft;
use crate::prune::{Findings, IdleImpls, Keep, Selection, select};
use crate::sources::resolve::Resolver;
use crate::sources::{ItemId, Program};
use crate::text::Text;
use crate::verify::{Compiler, Externs, Report};

/// How often rustc is asked for dead code. Removing some can bring more to light.
const DEAD_CODE_ROUNDS: usize = 8;
/// How often missing impls are given back. Each can need others.
const IMPL_ROUNDS: usize = 40;
/// With no judge's limit to go by, idle impls are looked for in a bundle over this size.
const USUAL_LIMIT: usize = 60_000;

pub(crate) struct Shrinker<'a> {
    pub program: &'a Program<'a>,
    pub resolver: &'a Resolver,
    pub compiler: &'a Compiler<'a>,
    pub externs: &'a Externs,
    pub keep: Keep,
    /// Lints that must not stop the libraries from compiling.
    pub allowed_lints: BTreeSet<String>,
}

/// A bundle, and what rustc said about it.
pub(crate) struct Trial {
    pub draft: Draft,
    report: Report,
    selection: Selection,
}

impl Trial {
    /// A name to which an added import gives a second meaning. rustc picks one, and only warns.
    fn ambiguity(&self) -> Option<Error> {
        let mut lints = self.report.lints().filter(|it| it.0 == "ambiguous_glob_imports");
        lints.find_map(|(_, lint)| {
            let name = lint.message.split('`').nth(1)?;
            self.selection.ambient.iter().find(|it| it.1 == name)?;
            let place = Report::subjects(lint).next().and_then(|it| self.report.text.place(it));
            let error = Error::new(format!("in one file, globs would give `{name}` two meanings"));
            Some(error.at(place).help("import the one that you mean by its name"))
        })
    }
}

impl<'a> Shrinker<'a> {
    /// Compiles `selection` as it is.
    pub fn compile(&mut self, selection: &Selection) -> Result<Trial> {
        let mut trial = self.try_out(selection.clone())?;
        // Cargo lets no lint stop a published library.
        let is_in_a_library =
            |at: usize| trial.draft.rendered.libraries.iter().any(|(_, it)| it.contains(&at));
        let tripped: Vec<_> =
            trial.report.denied_lints().filter(|&(_, at)| is_in_a_library(at)).collect();
        if !tripped.is_empty() {
            self.allowed_lints.extend(tripped.into_iter().map(|(lint, _)| lint.to_owned()));
            trial = self.try_out(trial.selection)?;
        }
        if !trial.report.succeeded {
            return Err(trial.report.error());
        }
        trial.ambiguity().map_or(Ok(trial), Err)
    }

    /// The smallest bundle within `first` that compiles.
    pub fn shrink(&mut self, first: &'a Selection) -> Result<Draft> {
        let trial = self.compile(first)?;
        if trial.draft.rendered.library_code().is_empty() {
            return Ok(trial.draft);
        }
        let mut findings = Findings::new(self.program, first, &self.compiler.settings()?);
        findings.protect(trial.draft.repeated.iter().copied());
        let best = self.remove_dead_code(trial, &mut findings, &[])?;
        let limit = fit::comfortable_size(self.program.project).unwrap_or(USUAL_LIMIT);
        if best.draft.rendered.text.content.len() <= limit {
            return Ok(best.draft);
        }
        Ok(self.remove_idle_impls(&best, &mut findings)?.unwrap_or(best.draft))
    }

    fn remove_dead_code(
        &mut self,
        mut best: Trial,
        findings: &mut Findings<'_>,
        idle: &[ItemId],
    ) -> Result<Trial> {
        let mut failure: Option<Report> = None;
        for _ in 0..DEAD_CODE_ROUNDS {
            match &failure {
                None => {
                    best.report.dead_code().for_each(|it| findings.flag(&best.report.text, it.end))
                }
                Some(report) if spare_what_is_missed(findings, report) => {}
                Some(_) => break,
            }
            let selection = self.select(findings, &best, idle.iter().copied())?;
            if selection.len() >= best.selection.len() {
                return Ok(best);
            }
            let trial = self.try_out(selection)?;
            (best, failure) =
                if trial.report.succeeded { (trial, None) } else { (best, Some(trial.report)) };
        }
        let note = |it: Report| {
            format!(
                "some dead code stays, as the bundle did not compile without it: {}",
                it.error()
            )
        };
        best.draft.notes.extend(failure.map(note));
        Ok(best)
    }

    /// Removes every impl of which no function is compiled, and gives back those that rustc misses.
    ///
    /// Without an impl, a call can quietly go to another, so the result counts only if it compiles
    /// to the same functions.
    fn remove_idle_impls(
        &mut self,
        best: &Trial,
        findings: &mut Findings<'_>,
    ) -> Result<Option<Draft>> {
        let Some(symbols) = self.symbols(&best.draft.rendered.text)? else { return Ok(None) };
        let is_checked = |id| findings.is_checked(id);
        let mut idle =
            IdleImpls::new(self.program, self.resolver, &best.selection, is_checked, &symbols);
        for _ in 0..IMPL_ROUNDS {
            let selection = self.select(findings, best, idle.ids())?;
            let trial = self.try_out(selection)?;
            if trial.report.succeeded {
                let Trial { mut draft, selection, .. } =
                    self.remove_dead_code(trial, findings, &Vec::from_iter(idle.ids()))?;
                if findings.hides_code_in(&selection) {
                    let note = "to make it fit, impls that this machine does not need were removed; \
                                code for other platforms might need them to compile";
                    draft.notes.push(note.to_owned());
                }
                return Ok((self.symbols(&draft.rendered.text)? == Some(symbols)).then_some(draft));
            }
            if !idle.spare_for(&trial.report.error_texts()) {
                break;
            }
        }
        Ok(None)
    }

    fn select(
        &mut self,
        findings: &Findings<'_>,
        best: &Trial,
        idle: impl Iterator<Item = ItemId>,
    ) -> Result<Selection> {
        let left_out: FxHashSet<_> =
            findings.removable(&best.selection).into_iter().chain(idle).collect();
        select(self.program, self.resolver, self.keep, &left_out)
    }

    fn try_out(&mut self, selection: Selection) -> Result<Trial> {
        let draft = Draft::of(
            self.program,
            self.resolver,
            &selection,
            Layout::Bundle,
            &self.allowed_lints,
        )?;
        let flags = [
            "--emit=metadata",
            "--force-warn=dead_code",
            "--force-warn=unused_imports",
            "--force-warn=ambiguous_glob_imports",
        ];
        let report = self.run(&draft.rendered.text, "bundle.rmeta", &flags)?;
        Ok(Trial { draft, report, selection })
    }

    /// The names of all the functions that `text` compiles to, with repeats, in order.
    fn symbols(&self, text: &Arc<Text>) -> Result<Option<Vec<String>>> {
        let flags =
            ["--emit=llvm-ir", "-Cno-prepopulate-passes", "-Ccodegen-units=1", "--cap-lints=allow"];
        if !self.run(text, "bundle.ll", &flags)?.succeeded {
            return Ok(None);
        }
        let path = self.compiler.scratch("bundle.ll");
        let code =
            std::fs::read_to_string(&path).map_err(|error| Error::io("read", &path, &error))?;
        // rustc puts the readable name in a comment above each definition.
        let (mut name, mut names) = ("", Vec::new());
        for line in code.lines() {
            match line.strip_prefix("; ") {
                Some(comment) if !comment.starts_with("Function Attrs") => name = comment,
                _ if line.starts_with("define ") => {
                    names.push(std::mem::take(&mut name).to_owned())
                }
                _ => {}
            }
        }
        names.sort_unstable();
        Ok(names.iter().any(|name| name.ends_with("::main")).then_some(names))
    }

    fn run(&self, text: &Arc<Text>, output: &str, flags: &[&str]) -> Result<Report> {
        let (edition, output) = (self.program.project.edition, self.compiler.scratch(output));
        self.compiler.job(text, edition, self.externs, &output).args(flags).run()
    }
}

/// Dead code that has to stay may name dead code that went. Returns whether that explains any error.
fn spare_what_is_missed(findings: &mut Findings<'_>, report: &Report) -> bool {
    let text = &report.text.content;
    let line_of = |bytes: std::ops::Range<usize>| {
        let start = text.get(..bytes.start)?.rfind('\n').unwrap_or(0);
        text.get(start..bytes.end)
    };
    let pointed_at = report.errors().flat_map(Report::subjects).filter_map(line_of);
    let quoted = report.errors().flat_map(|it| it.message.split('`').skip(1).step_by(2));
    let words = pointed_at
        .chain(quoted)
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| findings.spare(word)).count() > 0
}
