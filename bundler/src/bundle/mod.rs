//! A solution and its libraries as one file.

mod executable;

use std::path::PathBuf;
use std::sync::Arc;

pub use self::executable::{Executable, Profile, build};
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::base::text::{Location, Text};
use crate::driver::{self, Draft, Pipeline, Verdict, Witness, fit, provided};
use crate::host::rustc::{Compiler, Externs};
use crate::host::threads::with_stack;
use crate::judge::Judge;
use crate::stages::project::{Crate, Destination, Project, SOLUTION, Target};
use crate::stages::render::notices;

/// How to bundle. The default suits any judge that offers the solution's edition.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The judge whose edition, `cfg`, crates and size limit apply.
    pub judge: Option<&'static Judge>,
    /// The edition, instead of the judge's or the solution's own.
    pub edition: Option<Edition>,
    /// Crates that are left to the judge, whatever it is known to have.
    pub exclude: Vec<String>,
    /// Whether to remove comments and needless space.
    pub minify: bool,
    /// Whether to use the compiler: to prune further, to migrate between editions, and to check the
    /// result.
    pub check: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { judge: None, edition: None, exclude: Vec::new(), minify: false, check: true }
    }
}

impl Options {
    fn destination(&self) -> Destination<'_> {
        Destination { judge: self.judge, edition: self.edition, exclude: &self.exclude }
    }
}

/// The text to submit.
#[derive(Clone, Debug)]
pub struct Bundle {
    text: Arc<Text>,
    edition: Edition,
    notes: Vec<String>,
    sources: Vec<PathBuf>,
}

/// Expands `target` and the libraries that it uses into one file.
///
/// # Errors
///
/// If the code does not compile, or the file could behave differently from the project.
pub fn bundle(target: &Target, options: &Options) -> Result<Bundle> {
    with_stack(|| {
        let project = Project::of(target, options.destination())?;
        let pipeline = Pipeline::new(&project)?;
        if !options.check {
            let sources = pipeline.program.files.clone();
            return Bundle::of(&project, pipeline.unchecked()?, sources, options);
        }
        let compiler = driver::compiler_for(&project)?;
        Bundle::checked(pipeline, &compiler, options, true).map(|(bundle, _)| bundle)
    })
}

impl Bundle {
    /// The file's contents.
    pub fn text(&self) -> &str {
        &self.text.content
    }

    /// The edition to compile it as.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// What the user should know about it.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The files that were read to make it.
    pub fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    /// Where a line and column of the bundle, both counted from 1, came from.
    pub fn locate(&self, line: usize, column: usize) -> Option<Location> {
        let offset = self.text.offset(line, column)?;
        Some(self.text.place(offset..offset)?.location())
    }

    /// The bundle that rustc helped to make and has compared with the project, and the crates that
    /// it is compiled with. It is also linked, if `links`.
    fn checked(
        pipeline: Pipeline<'_>,
        compiler: &Compiler,
        options: &Options,
        links: bool,
    ) -> Result<(Self, Externs)> {
        let (project, sources) = (pipeline.program.project, pipeline.program.files.clone());
        Witness::with(project, compiler, pipeline.originals().as_ref(), links, |witness| {
            let draft = driver::first_that_stands(pipeline, witness)?;
            let externs = provided::build(project, compiler, &draft.provided)?;
            let (examined, migrated) = (Arc::clone(&draft.rendered.text), draft.migrated.clone());
            let bundle = Self::of(project, draft, sources, options)?;
            let is_minified = !bundle.text().starts_with(&examined.content);
            match is_minified
                .then(|| witness.examine(&bundle.text, &externs, &migrated))
                .transpose()?
            {
                Some(Verdict::Differs(error)) => {
                    Err(error.note("it is minifying that changes this"))
                }
                _ => Ok((bundle, externs)),
            }
        })
    }

    /// Adds the licence notices, and makes the result fit the judge's limit.
    fn of(
        project: &Project,
        draft: Draft,
        mut sources: Vec<PathBuf>,
        options: &Options,
    ) -> Result<Self> {
        let Draft { rendered, mut notes, included, .. } = draft;
        let libraries = || rendered.libraries.iter().map(|&(id, _)| &project[id]);
        let notices = notices(libraries());
        let (code, note) = fit(project, &rendered, notices.len(), options.minify)?;
        notes.extend(note);
        if let Some(judge) = options.judge {
            notes.extend(too_new(project, judge, libraries()));
        }
        sources.extend(included);
        let end = code.content.len();
        let text = code.edited(vec![(end..end, notices.into())]);
        Ok(Self { text, edition: project.edition, notes, sources })
    }
}

/// Notes on whatever asks for a newer compiler than `judge` has.
fn too_new<'p>(
    project: &'p Project,
    judge: &Judge,
    libraries: impl Iterator<Item = &'p Crate>,
) -> Vec<String> {
    let Some(rustc) = judge.rustc_version() else { return Vec::new() };
    let edition = (format!("edition {}", project.edition), project.edition.first_rustc());
    let crates = [&project[SOLUTION]].into_iter().chain(libraries);
    let crates = crates.filter_map(|it| {
        Some((format!("the `rust-version` of `{}`", it.package), it.rust_version.clone()?))
    });
    let needs = [edition].into_iter().chain(crates).filter(|(_, version)| *version > rustc);
    needs
        .map(|(what, version)| {
            format!("{what} asks for Rust {version}, and {} has {rustc}", judge.name)
        })
        .collect()
}
