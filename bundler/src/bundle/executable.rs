//! A bundle compiled as a judge would, and kept until its sources change.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::workshop::{Compiled, Padding, Workshop};
use super::{Bundle, Choices, Options, plan};
use crate::base::error::{Error, Result};
use crate::base::text::Location;
use crate::driver::{self, Draft, Pipeline, provided};
use crate::host::inputs::Inputs;
use crate::host::process::{APPLE_STACK_LIMIT, DEFAULT_STACK};
use crate::host::rustc::{Compiler, Externs};
use crate::host::threads::with_stack;
use crate::host::{atomic, cache};
use crate::stages::project::Target;

/// How a program is compiled.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Profile {
    /// Optimised, as on a judge.
    Release,
    /// With overflow checks and debug assertions.
    Debug,
}

/// A compiled bundle.
#[derive(Debug)]
pub struct Executable {
    path: PathBuf,
    record: Record,
    made_from: (Target, Options),
    /// Its bundle. For a program from the cache, it is made again only if `locate` needs it.
    bundle: OnceLock<Option<Bundle>>,
}

/// What is kept beside a program.
#[derive(Debug, Deserialize, Serialize)]
struct Record {
    notes: Vec<String>,
    warnings: Vec<String>,
    padding: Padding,
    /// What rustc has read besides the bundle, such as the variable of an `option_env!`.
    inputs: Inputs,
}

/// Bundles `target` and compiles the bundle, unless that has been done for the same sources.
///
/// # Errors
///
/// Those of [`bundle`](crate::bundle()).
pub fn build(target: &Target, options: &Options, profile: Profile) -> Result<Executable> {
    Order::with(target, options, |order| {
        let flags = flags(options, profile);
        let folder = cache::folder("programs", &cache::key((order.key()?, &flags)))?;
        let program_for = |it: &Inputs| folder.join(it.key()).with_extension(EXE_EXTENSION);
        let made_from = (target.clone(), options.clone());
        let file = folder.join("record.json");
        let known = fs::read(&file).ok().and_then(|it| serde_json::from_slice::<Record>(&it).ok());
        if let Some(record) = known.filter(|it| program_for(&it.inputs).is_file()) {
            let path = program_for(&record.inputs);
            return Ok(Executable { path, record, made_from, bundle: OnceLock::new() });
        }

        let workshop = order.workshop()?;
        let (bundle, externs) = order.bundle(&workshop)?;
        let Compiled { program, diagnostics, inputs, padding } =
            workshop.compile(&bundle.text, bundle.libraries_at, &externs, &flags)?;
        // The key says nothing of the values that only a fuller bundle includes. Such a program
        // gets a name that no record leads to.
        let path = if bundle.is_fuller {
            folder.join(cache::key((inputs.key(), bundle.text()))).with_extension(EXE_EXTENSION)
        } else {
            program_for(&inputs)
        };
        let record = Record {
            notes: bundle.notes.clone(),
            warnings: diagnostics.warnings(),
            padding,
            inputs,
        };
        // Another process may have been quicker, and on Windows its program cannot be replaced.
        let moved = if path.is_file() { Ok(()) } else { fs::rename(&program, &path) };
        moved
            .and_then(|()| atomic::write(&file, &serde_json::to_vec(&record)?))
            .map_err(|error| Error::io("write to", &folder, &error))?;
        cache::tidy();
        Ok(Executable { path, record, made_from, bundle: OnceLock::from(Some(bundle)) })
    })
}

impl Executable {
    /// The program. Its panics call the bundle `bundle.rs`.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the user should know about the bundle.
    pub fn notes(&self) -> &[String] {
        &self.record.notes
    }

    /// What the compiler warns of in the solution's own code, each as a terminal should show it.
    pub fn warnings(&self) -> &[String] {
        &self.record.warnings
    }

    /// Where a line and column that the program names, both counted from 1, came from.
    pub fn locate(&self, line: usize, column: usize) -> Option<Location> {
        let (target, options) = &self.made_from;
        let again = |order: Order<'_>| order.workshop().and_then(|it| order.bundle(&it));
        let bundle =
            self.bundle.get_or_init(|| Order::with(target, options, again).ok().map(|it| it.0));
        bundle.as_ref()?.locate(self.record.padding.line_in_bundle(line), column)
    }
}

/// A solution that has been read, and of which no compiler has seen anything yet.
struct Order<'a> {
    choices: Choices<'a>,
    compiler: &'a Compiler,
    pipeline: Pipeline<'a>,
    first: Draft,
    externs: Externs,
}

impl<'a> Order<'a> {
    fn with<T: Send>(
        target: &Target,
        options: &Options,
        work: impl FnOnce(Order<'_>) -> Result<T> + Send,
    ) -> Result<T> {
        with_stack(|| {
            let project = plan::project(target, options)?;
            let compiler = driver::compiler_for(&project)?;
            let choices = Choices { target, options, project: &project };
            let pipeline = Pipeline::new(&project).map_err(|it| choices.explain(it))?;
            let first = pipeline.draft().map_err(|it| choices.explain(it))?;
            let externs = provided::build(&project, &first.provided)?;
            work(Order { choices, compiler: &compiler, pipeline, first, externs })
        })
    }

    /// A name that depends on all that the bundle does, unless that is fuller than its first draft.
    fn key(&self) -> Result<String> {
        let (Choices { project, .. }, program) = (self.choices, &self.pipeline.program);
        let crates = program.roots.keys().map(|&id| &project[id]);
        let editions: Vec<_> = crates.map(|it| (it.edition, &it.also_editions)).collect();
        let code =
            (&self.first.rendered.text.content, program.fingerprint, editions, project.choices());
        Ok(cache::key((code, self.setting(), self.compiler.version()?)))
    }

    /// All but the sources that pruning and compiling depend on.
    fn setting(&self) -> String {
        let Choices { target, options, project } = self.choices;
        let built_at: Vec<_> = self.externs.0.values().map(|path| cache::modified(path)).collect();
        let programs = [std::env::current_exe().ok(), std::env::var_os("RUSTC").map(Into::into)];
        let tools = programs.map(|it| it.map(|path| (cache::modified(&path), path)));
        let judge = options.judge.map(|judge| &judge.name);
        let asked = (&target.path, project.edition, judge, options.minify);
        cache::key((asked, &self.externs, built_at, tools))
    }

    fn workshop(&self) -> Result<Workshop<'a>> {
        Workshop::of(self.setting(), self.compiler, self.choices.project.edition)
    }

    /// The text that `bundle` would give, and the crates that it is compiled with.
    fn bundle(self, workshop: &Workshop<'_>) -> Result<(Bundle, Externs)> {
        let Self { choices, compiler, pipeline, first, externs } = self;
        let Choices { project, options, .. } = choices;
        let check = |draft: &Draft| workshop.check(draft, &externs);
        let recipe = workshop.recipe(&first).filter(|_| !options.minify);
        if let Some(draft) = recipe.and_then(|it| pipeline.by_recipe(&first, &it, check)) {
            let bundle = Bundle::of(project, draft, pipeline.program.files.clone(), options)?;
            return Ok((bundle.with_notes(choices.notes(&pipeline)), externs));
        }
        let (bundle, externs) = Bundle::checked(pipeline, compiler, choices, false)?;
        bundle.recipe.iter().try_for_each(|recipe| workshop.keep_recipe(&first, recipe))?;
        Ok((bundle, externs))
    }
}

fn flags(options: &Options, profile: Profile) -> Vec<String> {
    let mut flags: Vec<String> = match profile {
        Profile::Release => vec!["-O".into()],
        Profile::Debug => vec!["-Copt-level=1".into(), "-Cdebug-assertions=on".into()],
    };
    // Windows and macOS fix the main thread's stack when linking. Other systems set it at the
    // start.
    let stack = options.judge.and_then(|judge| judge.stack).unwrap_or(DEFAULT_STACK);
    if cfg!(target_env = "msvc") {
        flags.push(format!("-Clink-arg=/STACK:{stack}"));
    } else if cfg!(windows) {
        flags.push(format!("-Clink-arg=-Wl,--stack,{stack}"));
    } else if cfg!(target_os = "macos") {
        flags.push(format!("-Clink-arg=-Wl,-stack_size,{:#x}", stack.min(APPLE_STACK_LIMIT)));
    }
    flags
}
