//! Compiling a procedural macro crate with the recorder appended.
//!
//! Cargo builds the crate as it is, which gives its dependencies and the list of its files. Those
//! files are copied to the cache, and rustc compiles the copy.

use std::env::consts::{DLL_EXTENSION, DLL_PREFIX};
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::base::error::{Error, Result};
use crate::host::cargo::{self, Unit};
use crate::host::files::{read_bytes, source_text};
use crate::host::inputs::Inputs;
use crate::host::process::TempFolder;
use crate::host::rustc::{CfgOption, Compiler};
use crate::host::{atomic, cache};
use crate::stages::project::{Crate, CrateId, Project, Role};
use crate::stages::sources::procedural::{Entry, Flavour};
use crate::stages::sources::{Item, Kind, Program, attribute};

const RECORDER: &str = include_str!("recorder.rs");
const ARMS: &str = "/* an arm for each macro */";

/// A procedural macro crate that Cargo has compiled.
pub(crate) struct Macros<'p> {
    project: &'p Project,
    krate: &'p Crate,
    unit: &'p Unit,
    /// Cargo's library, which it overwrites when the crate is edited.
    built: &'p Path,
    /// A copy of that, in a folder that is named after its content.
    pub library: PathBuf,
}

impl<'p> Macros<'p> {
    pub fn of(project: &'p Project, id: CrateId) -> Result<Self> {
        let krate = &project[id];
        let missing =
            || Error::new(format!("Cargo built no procedural macro for `{}`", krate.package));
        let Role::ProcMacro(package) = &krate.role else { return Err(missing()) };
        let unit = package.unit()?;
        let built = unit.artifact.filenames.iter().find(|it| it.extension() == Some(DLL_EXTENSION));
        let built = built.ok_or_else(missing)?.as_std_path();
        let bytes = fs::read(built).map_err(|it| Error::io("read", built, &it))?;
        let folder = cache::folder("macros", &cache::key(&bytes))?;
        let library = folder.join(built.file_name().unwrap_or_default());
        atomic::create(&library, &bytes).map_err(|it| Error::io("write", &library, &it))?;
        Ok(Self { project, krate, unit, built, library })
    }

    /// The library with the text of `recorder` added.
    pub(super) fn recording(&self, compiler: &Compiler, recorder: &str) -> Result<PathBuf> {
        let name = format!("{DLL_PREFIX}recording_{}.{DLL_EXTENSION}", cache::key(recorder));
        let library = self.library.with_file_name(&name);
        if library.is_file() {
            return Ok(library);
        }
        let folder = self.library.with_file_name("");
        let copy = TempFolder::inside(&folder).map_err(|it| Error::io("write to", &folder, &it))?;
        for file in files_of(self.built)?.iter().chain([&self.krate.root]).filter(|it| it.is_file())
        {
            let to = mirrored(copy.path(), file);
            let folder = to.parent().unwrap_or(copy.path());
            let copied = fs::create_dir_all(folder).and_then(|()| fs::write(&to, fs::read(file)?));
            copied.map_err(|it| Error::io("copy", file, &it))?;
        }
        let fresh = copy.path().join(&name);
        self.compile(compiler, recorder, mirrored(copy.path(), &self.krate.root), &fresh)?;
        // Another process may have been quicker, and on Windows its library cannot be replaced.
        match fs::rename(&fresh, &library) {
            Err(error) if !library.is_file() => Err(Error::io("write", &library, &error)),
            _ => Ok(library),
        }
    }

    /// Compiles the copy whose root is at `root`, with what Cargo gave the original.
    fn compile(
        &self,
        compiler: &Compiler,
        recorder: &str,
        root: PathBuf,
        output: &Path,
    ) -> Result<()> {
        let (krate, Unit { artifact, externs, script }) = (self.krate, self.unit);
        let text = source_text(&krate.root, &read_bytes(&krate.root)?)?;
        let end = text.content.len();
        let text = text.edited(vec![(end..end, format!("\n{recorder}").into())]);
        let (mut options, _) = cargo::configured(&self.project.folder);
        options.extend(artifact.features.iter().map(|it| ("feature".to_owned(), Some(it.clone()))));
        let flag = |(name, value): CfgOption| match value {
            Some(value) => format!("--cfg={name}={value:?}"),
            None => format!("--cfg={name}"),
        };
        let mut job = compiler
            .job_at(root, &text, krate.edition, externs, output)
            .args(["--crate-type=proc-macro", "--extern=proc_macro", "--cap-lints=allow"])
            .args(["-Cprefer-dynamic", "--crate-name", &krate.name])
            // Two versions of a crate have the same name.
            .args([format!("-Cmetadata={}", cache::key(self.built))])
            .args(options.into_iter().map(flag))
            .envs(&krate.env);
        if let Some(script) = script {
            job = job
                .args(script.cfgs.iter().map(|it| format!("--cfg={it}")))
                .args(script.linked_paths.iter().map(|it| format!("-L{it}")))
                .args(script.linked_libs.iter().map(|it| format!("-l{it}")))
                .envs(script.env.iter().cloned())
                .envs([("OUT_DIR", &script.out_dir)]);
        }
        job.run()?.into_result().map(drop)
    }
}

/// The text of the recorder, with an arm for each macro of `krate`.
pub(super) fn recorder(program: &Program<'_>, krate: CrateId) -> String {
    let arm = |item: &Item| {
        let (entry, source) = (Entry::of(item)?, item.source());
        let attributes = attribute::outer(source, item.span.tokens.start);
        let conditions = attributes.filter(|it| it.name(source) == "cfg");
        let conditions: String = conditions.map(|it| source.slice(it.tokens)).collect();
        let (name, function) = (source.name(entry.name), source.get(entry.function));
        let given = if entry.flavour == Flavour::Attribute { "arguments, input" } else { "input" };
        Some(format!("{conditions} {name:?} => super::{function}({given}),\n"))
    };
    let items = program.ids().map(|id| &program[id]);
    let macros = items.filter(|it| it.krate == krate && matches!(it.kind, Kind::ProcMacro));
    RECORDER.replace(ARMS, &macros.filter_map(arm).collect::<String>())
}

/// The files that rustc read to make `library`. It lists them beside it.
fn files_of(library: &Path) -> Result<Vec<PathBuf>> {
    let stem = library.file_stem().unwrap_or_default().to_string_lossy();
    let list =
        library.with_file_name(format!("{}.d", stem.strip_prefix(DLL_PREFIX).unwrap_or(&stem)));
    let text = fs::read_to_string(&list).map_err(|it| Error::io("read", &list, &it))?;
    Ok(Inputs::of(&text, Path::new("")).files)
}

/// Where `file` goes in a copy of the file system that starts at `folder`.
fn mirrored(folder: &Path, file: &Path) -> PathBuf {
    let mut inside = PathBuf::new();
    for part in file.components() {
        match part {
            Component::Normal(name) => inside.push(name),
            Component::ParentDir => _ = inside.pop(),
            _ => {}
        }
    }
    folder.join(inside)
}
