//! A solution and its libraries as one file.

mod choices;
mod executable;
mod needs;
mod plan;
mod workshop;

use std::path::PathBuf;
use std::sync::Arc;

use self::choices::Choices;
pub use self::executable::{Executable, Profile, build};
use crate::base::edition::Edition;
use crate::base::error::Result;
use crate::base::text::{Location, Text};
use crate::driver::{self, Draft, Pipeline, Recipe, Verdict, Witness, fit, provided};
use crate::host::rustc::{Compiler, Externs};
use crate::host::threads::with_stack;
use crate::judge::Judge;
use crate::stages::project::{Destination, Features, Project, Target};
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
    /// The features of the solution's package.
    pub features: Features,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            judge: None,
            edition: None,
            exclude: Vec::new(),
            minify: false,
            check: true,
            features: Features::default(),
        }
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
    /// The offset of the line on which its libraries begin, if they follow the solution.
    libraries_at: Option<usize>,
    recipe: Option<Recipe>,
    /// Whether it may hold library code that its first draft lacks.
    is_fuller: bool,
}

/// Expands `target` and the libraries that it uses into one file.
///
/// # Errors
///
/// If the code does not compile, or the file could behave differently from the project.
pub fn bundle(target: &Target, options: &Options) -> Result<Bundle> {
    with_stack(|| {
        let project = plan::project(target, options)?;
        let choices = Choices { target, options, project: &project };
        let pipeline = Pipeline::new(&project).map_err(|it| choices.explain(it))?;
        if !options.check {
            let (notes, sources) = (choices.notes(&pipeline), pipeline.program.files.clone());
            let made =
                pipeline.unchecked().and_then(|it| Bundle::of(&project, it, sources, options));
            return Ok(made.map_err(|it| it.notes(&notes))?.with_notes(notes));
        }
        let compiler = driver::compiler_for(&project)?;
        Bundle::checked(pipeline, &compiler, choices, true).map(|(bundle, _)| bundle)
    })
}

/// The files that can be edited, and on which the bundle of `target` depends. If one of them has
/// an error, they are those that sente can tell.
pub(crate) fn sources(target: &Target, options: &Options) -> Vec<PathBuf> {
    let read = || {
        let project = plan::project(target, options)?;
        let own = project.crates().filter(|it| !it.is_published && it.catalog_entry().is_none());
        let manifests = own.clone().filter_map(|it| Some(it.folder()?.join("Cargo.toml")));
        let mut files: Vec<_> = manifests.collect();
        match Pipeline::new(&project) {
            Ok(pipeline) => {
                files.extend(pipeline.draft().into_iter().flat_map(|draft| draft.included));
                files.extend(pipeline.program.files);
            }
            Err(error) => files.extend(own.map(|it| it.root.clone()).chain(error.files())),
        }
        Ok(files)
    };
    [with_stack(read).unwrap_or_default(), vec![target.path.clone()], target.manifests()].concat()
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
        choices: Choices<'_>,
        links: bool,
    ) -> Result<(Self, Externs)> {
        let Choices { project, options, .. } = choices;
        needs::check_compiler(project, compiler)?;
        let (notes, sources) = (choices.notes(&pipeline), pipeline.program.files.clone());
        let originals = pipeline.originals();
        let made = Witness::with(project, compiler, originals.as_ref(), links, |witness| {
            let draft = driver::first_that_stands(pipeline, witness)?;
            let externs = provided::build(project, &draft.provided)?;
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
                _ => witness.check_as_a_judge(&bundle.text, &externs).map(|()| (bundle, externs)),
            }
        });
        let (bundle, externs) = made.map_err(|it| it.notes(&notes))?;
        Ok((bundle.with_notes(notes), externs))
    }

    fn with_notes(self, first: Vec<String>) -> Self {
        Self { notes: [first, self.notes].concat(), ..self }
    }

    /// Adds the licence notices, and makes the result fit the judge's limit.
    fn of(
        project: &Project,
        draft: Draft,
        mut sources: Vec<PathBuf>,
        options: &Options,
    ) -> Result<Self> {
        let Draft { rendered, mut notes, included, recipe, is_fuller, .. } = draft;
        let notices = notices(rendered.libraries.iter().map(|&(id, _)| &project[id]));
        let (code, note) = fit(project, &rendered, notices.len(), options.minify)?;
        notes.extend(note);
        notes.extend(needs::notes(project, &rendered)?);
        sources.extend(included);
        let end = code.content.len();
        let text = code.edited(vec![(end..end, notices.into())]);
        let libraries_at = rendered.libraries_at().filter(|_| Arc::ptr_eq(&code, &rendered.text));
        Ok(Self { text, edition: project.edition, notes, sources, libraries_at, recipe, is_fuller })
    }
}
