//! The compiler as a witness that a bundle means what its project does.
//!
//! rustc prints both as LLVM IR, in which every name is resolved, every type inferred and every
//! `cfg` decided. So whichever stage has changed a meaning, and however, the two differ there.
//!
//! | Module | Job |
//! |---|---|
//! | `originals` | Compiles the project's crates from their own files. |
//! | `ir` | Reads what rustc prints. |
//! | `effects`, `drops` | Leave out of a function what cannot be observed. |
//! | `compare` | Goes through the two programs in step. |
//! | `undecided` | Finds each `cfg` name that the bundle should have settled. |
//! | `testimony` | Words a difference as an error. |

mod compare;
mod drops;
mod effects;
mod ir;
mod originals;
mod testimony;
mod undecided;

use std::cell::RefCell;
use std::sync::Arc;
use std::thread;

use rustc_hash::FxHashSet;

use self::compare::{Leeway, differences};
use self::ir::{Code, Symbol};
pub(crate) use self::originals::Originals;
use super::lints;
use super::migrate::Migration;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::base::tokens::Source;
use crate::host::rustc::{Compiler, Diagnostics, Externs};
use crate::stages::project::Project;

pub(crate) struct Witness<'a> {
    pub compiler: &'a Compiler,
    project: &'a Project,
    /// `None` if the bundle is the solution's one file, so that there is nothing to compare.
    originals: Option<&'a Originals<'a>>,
    /// Whether a bundle is linked too, as some errors show only then.
    links: bool,
    /// The bundle that was built last, so that confirming it takes no second run.
    last: RefCell<Option<Built>>,
}

struct Built {
    diagnostics: Diagnostics,
    code: String,
    /// Once it is examined, with the migration that it was taken to have had.
    verdict: Option<(Migration, Verdict)>,
}

/// What the compiler says of a bundle that compiles.
#[derive(Clone)]
pub(crate) enum Verdict {
    /// It is the project's code, or else the notes say what is in doubt.
    Stands {
        notes: Vec<String>,
    },
    Differs(Error),
}

impl Witness<'_> {
    /// Calls `work` with a witness, while another thread compiles `originals`.
    pub fn with<T>(
        project: &Project,
        compiler: &Compiler,
        originals: Option<&Originals<'_>>,
        links: bool,
        work: impl FnOnce(&Witness<'_>) -> T,
    ) -> T {
        thread::scope(|scope| {
            // Without that thread, they are compiled when they are first needed.
            let _ = originals
                .map(|it| thread::Builder::new().spawn_scoped(scope, || it.code(compiler)));
            work(&Witness { compiler, project, originals, links, last: RefCell::default() })
        })
    }

    /// Whether the project does not compile, so that no bundle can be confirmed.
    pub fn is_blind(&self) -> bool {
        self.originals.is_some_and(|it| it.code(self.compiler).is_err())
    }

    pub fn has_compiled_the_project(&self) -> bool {
        self.originals.is_some() && !self.is_blind()
    }

    /// Has rustc check `text` and generate no code, which suits a bundle that is not final.
    pub fn check(&self, text: &Arc<Text>, externs: &Externs) -> Result<Diagnostics> {
        let output = self.compiler.scratch("bundle.rmeta");
        let job = self.compiler.job(text, self.project.edition, externs, &output);
        job.args(lints::flags(self.compiler)).args(["--emit=metadata"]).run()
    }

    /// Like [`Self::check`], but also generates the code that [`Self::examine`] needs.
    pub fn build(&self, text: &Arc<Text>, externs: &Externs) -> Result<Diagnostics> {
        if self.originals.is_none() && !self.links {
            return self.check(text, externs);
        }
        let is_known = |it: &&Built| it.diagnostics.text.content == text.content;
        if let Some(built) = self.last.borrow().as_ref().filter(is_known) {
            let mut diagnostics = built.diagnostics.clone();
            diagnostics.text = Arc::clone(text);
            return Ok(diagnostics);
        }
        let mut flags = lints::flags(self.compiler);
        flags.push(format!("--emit=llvm-ir{}", if self.links { ",link" } else { "" }));
        if self.originals.is_some() {
            flags.extend(undecided::flags(self.compiler));
        }
        let built = self.run(text, externs, &flags)?;
        let diagnostics = built.diagnostics.clone();
        self.last.replace(Some(built));
        Ok(diagnostics)
    }

    /// Compiles the final `text` with a judge's flags, if the checks' own could hide an error in it.
    /// They make warnings of denied lints, and inline nothing, so no assembly label is repeated.
    pub fn check_as_a_judge(&self, text: &Arc<Text>, externs: &Externs) -> Result<()> {
        let has = |word: &str| text.content.contains(word);
        let flags: &[_] = if has("named_asm_labels") {
            // Such a label is an error, unless the code names this lint to allow it.
            &["-O", "--emit=obj"]
        } else if has("deny") || has("forbid") {
            &["--emit=metadata"]
        } else {
            return Ok(());
        };
        let output = self.compiler.scratch("judged");
        let job = self.compiler.job(text, self.project.edition, externs, &output);
        job.args(flags).run()?.into_result().map(drop)
    }

    /// The names of all the functions that the bundle `text` compiles to.
    pub fn functions(&self, text: &Arc<Text>, externs: &Externs) -> Result<Vec<String>> {
        self.build(text, externs)?.into_result()?;
        let last = self.last.borrow();
        Ok(Code::of(last.iter().map(|built| built.code.as_str()))
            .symbols()
            .map(Symbol::name)
            .collect())
    }

    /// The IR that `text` compiles to with these further `flags`.
    pub fn code(&self, text: &Arc<Text>, externs: &Externs, flags: &[&str]) -> Result<String> {
        let flags: Vec<_> =
            ["--emit=llvm-ir"].iter().chain(flags).map(ToString::to_string).collect();
        let Built { diagnostics, code, .. } = self.run(text, externs, &flags)?;
        diagnostics.into_result().map(|_| code)
    }

    /// Compares the bundle `text`, which was `migrated` so, with the project.
    pub fn examine(
        &self,
        text: &Arc<Text>,
        externs: &Externs,
        migrated: &Migration,
    ) -> Result<Verdict> {
        if self.originals.is_none() && !self.links {
            return Ok(Verdict::Stands { notes: Vec::new() });
        }
        let diagnostics = self.build(text, externs)?.into_result()?;
        let Some(originals) = self.originals else {
            return Ok(Verdict::Stands { notes: Vec::new() });
        };
        let known = self.last.borrow().as_ref().and_then(|built| built.verdict.clone());
        if let Some((_, verdict)) = known.filter(|it| it.0 == *migrated) {
            return Ok(verdict);
        }
        let verdict = self.compare(originals, &diagnostics, externs, migrated)?;
        if let Some(built) = &mut *self.last.borrow_mut() {
            built.verdict = Some((migrated.clone(), verdict.clone()));
        }
        Ok(verdict)
    }

    /// The verdict on the bundle that was built last, and of which rustc said `diagnostics`.
    fn compare(
        &self,
        originals: &Originals<'_>,
        diagnostics: &Diagnostics,
        externs: &Externs,
        migrated: &Migration,
    ) -> Result<Verdict> {
        let undecided = undecided::first(self.project, originals, diagnostics);
        let project = match (originals.code(self.compiler), &undecided) {
            (Ok(texts), _) => Code::of(texts.iter().map(String::as_str)),
            (Err(_), Some(error)) => return Ok(Verdict::Differs(error.clone())),
            (Err(cause), None) => {
                let note = format!(
                    "the bundle could not be compared with the project, which does not compile: {cause}"
                );
                return Ok(Verdict::Stands { notes: vec![note] });
            }
        };
        let last = self.last.borrow();
        let bundle = Code::of(last.iter().map(|built| built.code.as_str()));
        let leeway = self.leeway(originals, migrated);
        let mut difference = None;
        if !differences(&project, &bundle, &leeway).is_empty() {
            difference =
                self.look_closer(&project, &bundle, &leeway, &diagnostics.text, externs)?;
        }
        Ok(match difference {
            Some(error) => Verdict::Differs(undecided.unwrap_or(error)),
            None => {
                let note = |it| format!("{it}; that makes no difference on this machine");
                let notes = undecided.map(note).into_iter().chain(testimony::clash(diagnostics));
                Verdict::Stands { notes: notes.collect() }
            }
        })
    }

    /// The first difference that is more than a position in the source.
    ///
    /// No bundle can keep `line!`, `type_name`, `TypeId` and the like. To learn which constants are
    /// of that kind, the bundle is compiled once more, with every line moved and under another name.
    /// That run also has the debug information that leads to a line.
    fn look_closer(
        &self,
        project: &Code<'_>,
        bundle: &Code<'_>,
        leeway: &Leeway,
        text: &Arc<Text>,
        externs: &Externs,
    ) -> Result<Option<Error>> {
        let flags =
            ["--emit=llvm-ir", "-Cdebuginfo=1", "--crate-name=moved_bundle"].map(str::to_owned);
        let folder = format!("--remap-path-prefix={}=moved", self.compiler.scratch("").display());
        let Built { diagnostics, code, .. } =
            self.run(&moved(text)?, externs, &[&flags[..], &[folder]].concat())?;
        let text = diagnostics.into_result()?.text;
        let moved = Code::of([code.as_str()]);
        let by_position = differences(bundle, &moved, &Leeway::default());
        let by_position: FxHashSet<_> = by_position.into_iter().filter_map(|it| it.spot).collect();
        let mut real = differences(project, &moved, leeway).into_iter();
        let Some(first) = real.find(|it| it.spot.is_none_or(|spot| !by_position.contains(&spot)))
        else {
            return Ok(None);
        };
        let position = first.position.and_then(|number| ir::position(&code, number));
        let offset = position.and_then(|(line, column)| text.offset(line, column));
        let source = Source::lex(text)?;
        let token = offset.map(|at| source.tokens_in(at..at).start);
        let place = token.and_then(|at| source.place(at..at + 1));
        Ok(self.originals.map(|originals| testimony::of(self.project, originals, place, &first)))
    }

    fn leeway(&self, originals: &Originals<'_>, migrated: &Migration) -> Leeway {
        let Migration { crates, reshaped, captures_differ } = migrated;
        let mut editions = originals.editions().filter(|(id, _)| crates.contains(id));
        Leeway {
            closures: *captures_differ,
            reshaped: reshaped.iter().map(|&id| originals::crate_name(&self.project[id])).collect(),
            guards_end_sooner: !crates.is_empty()
                && editions.all(|(_, edition)| edition <= self.project.edition),
        }
    }

    fn run(&self, text: &Arc<Text>, externs: &Externs, flags: &[String]) -> Result<Built> {
        let path = self.compiler.scratch("program.ll");
        let job = self.compiler.job(text, self.project.edition, externs, &path);
        let diagnostics = job.args(ir::FLAGS).args(flags).run()?;
        let code =
            if diagnostics.succeeded { std::fs::read_to_string(&path) } else { Ok(String::new()) };
        let code = code.map_err(|error| Error::io("read", &path, &error))?;
        Ok(Built { diagnostics, code, verdict: None })
    }
}

/// `text` with each token one line further down, and one column further right.
fn moved(text: &Arc<Text>) -> Result<Arc<Text>> {
    let source = Source::lex(Arc::clone(text))?;
    let starts_a_line = |gap: &std::ops::Range<usize>| text.content[gap.clone()].contains('\n');
    let gaps = (1..source.len()).map(|at| source.gap(at)).filter(starts_a_line);
    let spaces = gaps.map(|gap| (gap.end..gap.end, " ".into()));
    Ok(text.edited([(0..0, "\n ".into())].into_iter().chain(spaces).collect()))
}
