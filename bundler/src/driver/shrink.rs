//! Pruning with the compiler's help. Each smaller bundle is compiled before it replaces the last,
//! so a step that fails leaves the bundle of the step before.
//!
//! | Step | Runs of rustc |
//! |---|---|
//! | Compile the first selection | 1, and 1 more if a library trips a lint that is denied by default |
//! | Remove what rustc calls dead | 1 for each round that finds more, up to [`DEAD_CODE_ROUNDS`] |
//! | Only if it is still too large: remove idle impls | Up to [`IMPL_ROUNDS`], the dead-code rounds again, and 2 to compare the compiled functions |

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::fit;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::host::rustc::{Compiler, Diagnostics, Externs};
use crate::stages::prune::{Findings, IdleImpls, Keep, Selection, select};
use crate::stages::resolve::Resolver;
use crate::stages::sources::{ItemId, Program};

/// How often rustc is asked for dead code. Removing some can bring more to light.
const DEAD_CODE_ROUNDS: usize = 8;
/// How often removed impls that rustc reports missing are put back. Each can need others in turn.
const IMPL_ROUNDS: usize = 40;
/// Without a judge's limit, idle impls are removed only from a bundle over this many bytes.
const USUAL_LIMIT: usize = 60_000;

pub(crate) struct Shrinker<'a> {
    pub program: &'a Program<'a>,
    pub resolver: &'a Resolver,
    pub compiler: &'a Compiler,
    pub externs: &'a Externs,
    pub keep: Keep,
    /// Lints that must not stop the libraries from compiling.
    pub allowed_lints: BTreeSet<String>,
}

/// A bundle, and what rustc said about it.
struct Candidate {
    draft: Draft,
    diagnostics: Diagnostics,
    selection: Selection,
}

impl Candidate {
    /// An error if an import that linking added makes a name ambiguous between two globs.
    /// rustc would only warn, and might pick the meaning that the project did not have.
    fn ambiguity(&self) -> Option<Error> {
        let mut lints = self.diagnostics.lints().filter(|it| it.0 == "ambiguous_glob_imports");
        lints.find_map(|(_, lint)| {
            let name = lint.message.split('`').nth(1)?;
            self.selection.ambient.iter().find(|it| it.1 == name)?;
            let place =
                Diagnostics::subjects(lint).next().and_then(|it| self.diagnostics.text.place(it));
            let error = Error::new(format!("in one file, globs would give `{name}` two meanings"));
            Some(error.at(place).help("import the one that you mean by its name"))
        })
    }
}

impl<'a> Shrinker<'a> {
    /// Compiles `selection` as it is.
    fn compile(&mut self, selection: &Selection) -> Result<Candidate> {
        let mut candidate = self.try_out(selection.clone())?;
        // Cargo caps the lints of a published dependency, so none may stop a library here either.
        let is_in_a_library =
            |at: usize| candidate.draft.rendered.libraries.iter().any(|(_, it)| it.contains(&at));
        let tripped: Vec<_> =
            candidate.diagnostics.denied_lints().filter(|&(_, at)| is_in_a_library(at)).collect();
        if !tripped.is_empty() {
            self.allowed_lints.extend(tripped.into_iter().map(|(lint, _)| lint.to_owned()));
            candidate = self.try_out(candidate.selection)?;
        }
        if !candidate.diagnostics.succeeded {
            return Err(candidate.diagnostics.error());
        }
        candidate.ambiguity().map_or(Ok(candidate), Err)
    }

    /// The smallest bundle within `first` that compiles.
    pub fn shrink(&mut self, first: &'a Selection) -> Result<Draft> {
        let candidate = self.compile(first)?;
        if self.keep == Keep::Everything || candidate.draft.rendered.library_code().is_empty() {
            return Ok(candidate.draft);
        }
        let mut cfg = self.compiler.host_cfg()?;
        cfg.extend(self.program.project.cfg.iter().cloned());
        let mut findings = Findings::new(self.program, first, &cfg);
        findings.protect(candidate.draft.pinned_imports.iter().copied());
        let best = self.remove_dead_code(candidate, &mut findings, &[])?;
        let limit = fit::comfortable_size(self.program.project).unwrap_or(USUAL_LIMIT);
        if best.draft.rendered.text.content.len() <= limit {
            return Ok(best.draft);
        }
        Ok(self.remove_idle_impls(&best, &mut findings)?.unwrap_or(best.draft))
    }

    fn remove_dead_code(
        &mut self,
        mut best: Candidate,
        findings: &mut Findings<'_>,
        idle: &[ItemId],
    ) -> Result<Candidate> {
        let mut failure: Option<Diagnostics> = None;
        for _ in 0..DEAD_CODE_ROUNDS {
            match &failure {
                None => best
                    .diagnostics
                    .dead_code()
                    .for_each(|it| findings.flag(&best.diagnostics.text, it.end)),
                Some(diagnostics) if spare_what_is_missed(findings, diagnostics) => {}
                Some(_) => break,
            }
            let selection = self.select(findings, &best, idle.iter().copied())?;
            if selection.len() >= best.selection.len() {
                return Ok(best);
            }
            let candidate = self.try_out(selection)?;
            (best, failure) = if candidate.diagnostics.succeeded {
                (candidate, None)
            } else {
                (best, Some(candidate.diagnostics))
            };
        }
        let note = |it: Diagnostics| {
            format!(
                "some dead code stays, as the bundle did not compile without it: {}",
                it.error()
            )
        };
        best.draft.notes.extend(failure.map(note));
        Ok(best)
    }

    /// Removes every impl of which no function is compiled, and puts back those that rustc
    /// then reports missing.
    ///
    /// Without an impl, a call can quietly go to another, so the result counts only if it compiles
    /// to the same functions.
    fn remove_idle_impls(
        &mut self,
        best: &Candidate,
        findings: &mut Findings<'_>,
    ) -> Result<Option<Draft>> {
        let Some(symbols) = self.symbols(&best.draft.rendered.text)? else { return Ok(None) };
        let is_checked = |id| findings.is_checked(id);
        let mut idle =
            IdleImpls::new(self.program, self.resolver, &best.selection, is_checked, &symbols);
        for _ in 0..IMPL_ROUNDS {
            let selection = self.select(findings, best, idle.ids())?;
            let candidate = self.try_out(selection)?;
            if candidate.diagnostics.succeeded {
                let Candidate { mut draft, selection, .. } =
                    self.remove_dead_code(candidate, findings, &Vec::from_iter(idle.ids()))?;
                if findings.hides_code_in(&selection) {
                    let note = "to make it fit, impls that this machine does not need were removed; \
                                code for other platforms might need them to compile";
                    draft.notes.push(note.to_owned());
                }
                return Ok((self.symbols(&draft.rendered.text)? == Some(symbols)).then_some(draft));
            }
            if !idle.spare_for(&candidate.diagnostics.error_texts()) {
                break;
            }
        }
        Ok(None)
    }

    fn select(
        &mut self,
        findings: &Findings<'_>,
        best: &Candidate,
        idle: impl Iterator<Item = ItemId>,
    ) -> Result<Selection> {
        let left_out: FxHashSet<_> =
            findings.removable(&best.selection).into_iter().chain(idle).collect();
        select(self.program, self.resolver, self.keep, &left_out)
    }

    fn try_out(&mut self, selection: Selection) -> Result<Candidate> {
        let draft = Draft::of(self.program, self.resolver, &selection, &self.allowed_lints)?;
        let flags = [
            "--emit=metadata",
            "--force-warn=dead_code",
            "--force-warn=unused_imports",
            "--force-warn=ambiguous_glob_imports",
        ];
        let diagnostics = self.run(&draft.rendered.text, "bundle.rmeta", &flags)?;
        Ok(Candidate { draft, diagnostics, selection })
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

    fn run(&self, text: &Arc<Text>, output: &str, flags: &[&str]) -> Result<Diagnostics> {
        let (edition, output) = (self.program.project.edition, self.compiler.scratch(output));
        self.compiler.job(text, edition, self.externs, &output).args(flags).run()
    }
}

/// Spares the removed items that the errors in `diagnostics` name, and returns whether there were any.
/// Such errors come from dead code that cannot be removed and that refers to other dead code.
fn spare_what_is_missed(findings: &mut Findings<'_>, diagnostics: &Diagnostics) -> bool {
    let text = &diagnostics.text.content;
    let line_of = |bytes: std::ops::Range<usize>| {
        let start = text.get(..bytes.start)?.rfind('\n').unwrap_or(0);
        text.get(start..bytes.end)
    };
    let pointed_at = diagnostics.errors().flat_map(Diagnostics::subjects).filter_map(line_of);
    let quoted = diagnostics.errors().flat_map(|it| it.message.split('`').skip(1).step_by(2));
    let words = pointed_at
        .chain(quoted)
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| findings.spare(word)).count() > 0
}
