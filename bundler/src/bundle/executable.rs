//! A bundle compiled as a judge would, and kept until its sources change.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::{Bundle, Choices, Options, bundle, plan};
use crate::base::error::{Error, Result};
use crate::base::text::Location;
use crate::driver::{self, Pipeline, provided};
use crate::host::process::{APPLE_STACK_LIMIT, DEFAULT_STACK, TempFolder};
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
    notes: Vec<String>,
    made_from: (Target, Options),
    /// Its bundle. For a program from the cache, it is made again only if `locate` needs it.
    bundle: OnceLock<Option<Bundle>>,
}

/// Bundles `target` and compiles the bundle, unless that has been done for the same sources.
///
/// # Errors
///
/// Those of [`bundle`](crate::bundle()).
pub fn build(target: &Target, options: &Options, profile: Profile) -> Result<Executable> {
    with_stack(|| {
        let project = plan::project(target, options)?;
        let compiler = driver::compiler_for(&project)?;
        let choices = Choices { target, options, project: &project };
        let pipeline = Pipeline::new(&project).map_err(|it| choices.explain(it))?;
        let flags = flags(options, profile);
        let draft = pipeline.draft().map_err(|it| choices.explain(it))?;
        let externs = provided::build(&project, &draft.provided)?;
        let built_at: Vec<_> = externs.0.values().map(|path| cache::modified(path)).collect();
        let editions: Vec<_> =
            pipeline.program.roots.keys().map(|&id| project[id].edition).collect();
        let tools =
            (compiler.version()?, std::env::current_exe().ok().as_deref().map(cache::modified));
        let judge = options.judge.map(|judge| &judge.name);
        let code = (
            &draft.rendered.text.content,
            pipeline.program.fingerprint,
            editions,
            project.choices(),
            &externs,
            built_at,
        );
        let key = cache::key((code, project.edition, judge, options.minify, &flags, tools));

        let folder = cache::folder("programs", &key)?;
        let path = folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let record = folder.join("notes.json");
        let known =
            std::fs::read(&record).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let (notes, bundle) = match known.filter(|_| path.is_file()) {
            Some(notes) => (notes, OnceLock::new()),
            None => {
                let (bundle, externs) = Bundle::checked(pipeline, &compiler, choices, false)?;
                let staging = TempFolder::inside(&folder)
                    .map_err(|it| Error::io("write to", &folder, &it))?;
                let fresh = staging.path().join(path.file_name().unwrap_or_default());
                compiler
                    .job(&bundle.text, project.edition, &externs, &fresh)
                    .args(flags)
                    .run()?
                    .into_result()?;
                std::fs::rename(&fresh, &path).map_err(|it| Error::io("write", &path, &it))?;
                cache::delete_unused(&folder);
                (bundle.notes().to_vec(), OnceLock::from(Some(bundle)))
            }
        };
        // Writing the record also marks the folder as in use.
        let text = serde_json::Value::from(notes.clone()).to_string();
        atomic::write(&record, text.as_bytes()).map_err(|it| Error::io("write", &record, &it))?;
        Ok(Executable { path, notes, made_from: (target.clone(), options.clone()), bundle })
    })
}

impl Executable {
    /// The program. Its panics call the bundle `bundle.rs`.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the user should know about the bundle.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Where a line and column of the bundle, both counted from 1, came from.
    pub fn locate(&self, line: usize, column: usize) -> Option<Location> {
        let (target, options) = &self.made_from;
        let again = || bundle(target, &Options { check: true, ..options.clone() }).ok();
        self.bundle.get_or_init(again).as_ref()?.locate(line, column)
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
