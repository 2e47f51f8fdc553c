//! Compiling one solution again and again, each time from what rustc kept of the time before.

use std::fs::{self, File};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::driver::{self, Draft, Recipe};
use crate::host::inputs::Inputs;
use crate::host::rustc::{Compiler, Diagnostics, Externs, FILE_NAME, Job};
use crate::host::{atomic, cache};

/// The libraries are compiled as if they began on the first line after a multiple of this.
const PAGE: usize = 1_000;

/// The folder in the cache in which one solution is compiled, by one process at a time.
pub(super) struct Workshop<'a> {
    folder: PathBuf,
    compiler: &'a Compiler,
    edition: Edition,
    _turn: File,
}

/// Blank lines between a solution and its libraries.
///
/// A program holds the line of each possible panic. If a new line in the solution moved the
/// libraries, rustc would have to compile all of them again.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(super) struct Padding {
    /// How many lines come before it.
    after: usize,
    lines: usize,
}

impl Padding {
    /// `text` with blank lines at the offset `at`.
    fn add(text: &Arc<Text>, at: Option<usize>) -> (Arc<Text>, Self) {
        let Some(at) = at else { return (Arc::clone(text), Self::default()) };
        let after = text.content[..at].matches('\n').count();
        let lines = after.next_multiple_of(PAGE) - after;
        (text.edited(vec![(at..at, "\n".repeat(lines).into())]), Self { after, lines })
    }

    /// The line of the bundle that the program knows as `line`.
    pub fn line_in_bundle(self, line: usize) -> usize {
        if line > self.after + self.lines { line - self.lines } else { line }
    }
}

/// What a compiler has made of a bundle.
pub(super) struct Compiled {
    pub program: PathBuf,
    pub diagnostics: Diagnostics,
    pub inputs: Inputs,
    pub padding: Padding,
}

impl<'a> Workshop<'a> {
    /// Waits for its turn at the workshop that `owner` identifies.
    pub fn of(owner: impl Hash, compiler: &'a Compiler, edition: Edition) -> Result<Self> {
        let folder =
            cache::folder("workshops", &cache::key((owner, compiler.version()?, edition)))?;
        let lock = folder.join("lock");
        let turn = File::create(&lock).and_then(|file| file.lock().map(|()| file));
        let _turn = turn.map_err(|error| Error::io("lock", &lock, &error))?;
        Ok(Self { folder, compiler, edition, _turn })
    }

    /// The recipe for a first draft with the library code of `first`.
    pub fn recipe(&self, first: &Draft) -> Option<Recipe> {
        serde_json::from_slice(&fs::read(self.recipe_file(first)).ok()?).ok()
    }

    pub fn keep_recipe(&self, first: &Draft, recipe: &Recipe) -> Result<()> {
        let path = self.recipe_file(first);
        let text = serde_json::to_vec(recipe).map_err(Into::into);
        text.and_then(|it| atomic::write(&path, &it)).map_err(|it| Error::io("write", &path, &it))
    }

    fn recipe_file(&self, first: &Draft) -> PathBuf {
        self.folder.join(driver::library_code(&first.rendered)).with_extension("json")
    }

    /// Has rustc look for dead code in `draft`.
    pub fn check(&self, draft: &Draft, externs: &Externs) -> Result<Diagnostics> {
        let (text, _) = Padding::add(&draft.rendered.text, draft.rendered.libraries_at());
        let job = self.job("check", &text, externs, Path::new("bundle.rmeta"))?;
        job.args(["--emit=metadata"]).args(driver::lints::flags(self.compiler)).run()
    }

    /// Compiles `text`, whose libraries begin at the offset `libraries_at`.
    pub fn compile(
        &self,
        text: &Arc<Text>,
        libraries_at: Option<usize>,
        externs: &Externs,
        flags: &[String],
    ) -> Result<Compiled> {
        let (text, padding) = Padding::add(text, libraries_at);
        let name = cache::key(flags);
        let program =
            self.folder.join(&name).join("bundle").with_extension(std::env::consts::EXE_EXTENSION);
        // The number of units is the one that a judge's compiler has by default.
        let own = ["--emit=link,dep-info", "-Ccodegen-units=16", "-Cstrip=debuginfo"];
        let job = self.job(&name, &text, externs, &program)?.args(own).args(flags);
        let diagnostics = job.run()?.into_result()?;
        let list = program.with_extension("d");
        let makefile = fs::read_to_string(&list).map_err(|it| Error::io("read", &list, &it))?;
        let mut inputs = Inputs::of(&makefile, &self.folder);
        inputs.files.retain(|file| !file.starts_with(&self.folder));
        Ok(Compiled { program, diagnostics, inputs, padding })
    }

    /// rustc starts afresh if a flag or a path changes, so each kind of run has a folder of its own.
    fn job(&self, kind: &str, text: &Arc<Text>, externs: &Externs, output: &Path) -> Result<Job> {
        let folder = self.folder.join(kind);
        fs::create_dir_all(&folder).map_err(|error| Error::io("create", &folder, &error))?;
        let job = self.compiler.job_at(
            folder.join(FILE_NAME),
            text,
            self.edition,
            externs,
            &folder.join(output),
        );
        let mut memory = std::ffi::OsString::from("incremental=");
        memory.push(folder.join("incremental"));
        Ok(job.args(["-C".into(), memory]))
    }
}
