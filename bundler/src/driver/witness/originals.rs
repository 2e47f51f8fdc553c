//! Compiling a project's crates from their own files, one by one, as Cargo would.
//!
//! Nothing that the stages made is used here, so a fault of theirs cannot hide. Cargo itself is not
//! asked, since it would build every dependency, named or not, and knows nothing of loose files or
//! of the judge's versions. A library is compiled once for each content.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use super::ir;
use crate::base::edition::Edition;
use crate::base::error::{Error, Result};
use crate::base::text::Place;
use crate::driver::procedural::build::Macros;
use crate::driver::provided;
use crate::host::rustc::{Compiler, Externs, Products};
use crate::host::{atomic, cache, cargo};
use crate::stages::project::{Crate, CrateId, Project, Role, SOLUTION};
use crate::stages::prune::Selection;
use crate::stages::sources::Program;

const CODE: &str = "code.ll";

/// The crates of a project that its solution needs in order to compile.
pub(crate) struct Originals<'p> {
    project: &'p Project,
    /// Those that some code names.
    named: BTreeSet<CrateId>,
    /// Crates of the catalog that the solution does not use. Beside a namesake of its own, they
    /// could make an import ambiguous.
    withheld: BTreeSet<CrateId>,
    code: OnceLock<Result<Vec<String>>>,
}

struct Builder<'a> {
    plan: &'a Originals<'a>,
    compiler: &'a Compiler,
    provided: Externs,
    /// The file that stands for each compiled library in `--extern`.
    built: BTreeMap<CrateId, PathBuf>,
}

impl<'p> Originals<'p> {
    pub fn of(program: &Program<'p>, selection: &Selection) -> Self {
        let named = program.roots.keys().copied().chain(program.links.iter().map(|link| link.1));
        let named = named.chain(program.expanded.iter().copied()).collect();
        let unused = program.roots.iter().filter(|&(_, &root)| !selection.keeps(root));
        let withheld =
            unused.map(|(&id, _)| id).filter(|&id| program.project[id].catalog_entry().is_some());
        Self {
            project: program.project,
            named,
            withheld: withheld.collect(),
            code: OnceLock::new(),
        }
    }

    /// The IR of the solution, and then of each library that is not left to the judge.
    pub(super) fn code(&self, compiler: &Compiler) -> &Result<Vec<String>> {
        self.code.get_or_init(|| self.compile(compiler))
    }

    /// Each crate whose code may be in the bundle, with the edition that it is compiled as.
    pub(super) fn editions(&self) -> impl Iterator<Item = (CrateId, Edition)> + Clone {
        let bundled = self.named.iter().filter(|&&id| self.project[id].is_embedded());
        bundled.map(|&id| (id, edition_of(self.project, &self.project[id])))
    }

    pub(super) fn has_macros(&self) -> bool {
        self.named.iter().any(|&id| matches!(self.project[id].role, Role::ProcMacro(_)))
    }

    /// The crate that `place` lies in: the one whose root is in the nearest folder above it.
    pub(super) fn crate_at(&self, place: Option<&Place>) -> CrateId {
        let nearness = |id: CrateId| {
            let (root, path) = (&self.project[id].root, place?.path());
            let folder = root.parent().filter(|folder| path.starts_with(folder))?;
            Some((root == path, folder.as_os_str().len(), id))
        };
        self.named.iter().filter_map(|&id| nearness(id)).max().map_or(SOLUTION, |it| it.2)
    }

    fn compile(&self, compiler: &Compiler) -> Result<Vec<String>> {
        let is_provided = |&id: &CrateId| matches!(self.project[id].role, Role::Provided(_));
        let provided = self.named.iter().copied().filter(is_provided).collect();
        let provided = provided::build(self.project, &provided)?;
        let mut builder = Builder { plan: self, compiler, provided, built: BTreeMap::new() };
        let solution = compiler.scratch("solution.ll");
        let mut command = builder.command(SOLUTION)?;
        Products::run(command.args(["--crate-type=bin", "--emit=llvm-ir", "-o"]).arg(&solution))?;
        let libraries = builder.built.iter().filter(|(id, _)| self.project[**id].is_embedded());
        let files = [solution].into_iter().chain(libraries.map(|(_, it)| it.with_file_name(CODE)));
        files
            .map(|path| fs::read_to_string(&path).map_err(|it| Error::io("read", &path, &it)))
            .collect()
    }
}

impl Builder<'_> {
    /// Compiles the dependencies of `id`, and returns the call of rustc for it, with no outputs.
    fn command(&mut self, id: CrateId) -> Result<Command> {
        let project = self.plan.project;
        let krate = &project[id];
        let mut externs = Externs::default();
        let is_given = |it: &CrateId| {
            self.plan.named.contains(it) && (id != SOLUTION || !self.plan.withheld.contains(it))
        };
        for (name, &dependency) in krate.dependencies.iter().filter(|(_, it)| is_given(it)) {
            externs.0.insert(name.clone(), self.library(dependency)?);
        }
        let mut command = self.compiler.command(edition_of(project, krate), &externs);
        command.arg(root_on_disk(krate)?).args(ir::FLAGS).arg("--cap-lints=allow");
        command.args(["--crate-name", &crate_name(krate)]);
        let folders = self.below(id).filter_map(|id| self.built[&id].parent());
        command.args(folders.map(|folder| joined("-Ldependency=", folder, "")));
        // Cargo gives rustc the paths of a workspace's files relative to its root.
        command.arg("--remap-path-prefix").arg(joined("", &project.root, "="));
        let mut options = project.cfg.clone();
        options.extend(krate.features.iter().map(|it| ("feature".to_owned(), Some(it.clone()))));
        command.env("CARGO", cargo::program()).envs(&krate.env);
        if let Some(script) = &krate.script {
            let output = script.output()?;
            options.extend(output.cfg.iter().cloned());
            command.envs(&output.env).env("OUT_DIR", &output.out_dir);
        }
        for (name, value) in options {
            command.arg("--cfg").arg(value.map_or(name.clone(), |it| format!("{name}={it:?}")));
        }
        Ok(command)
    }

    /// The compiled crates that `id` depends on, directly or not.
    fn below(&self, id: CrateId) -> impl Iterator<Item = CrateId> {
        self.plan.project.below(id).into_iter().filter(|it| self.built.contains_key(it))
    }

    fn library(&mut self, id: CrateId) -> Result<PathBuf> {
        if let Some(file) = self.built.get(&id) {
            return Ok(file.clone());
        }
        let krate = &self.plan.project[id];
        let file = match krate.role {
            Role::Provided(_) => self
                .provided
                .0
                .get(&krate.name)
                .cloned()
                .ok_or_else(|| Error::new(format!("Cargo did not build `{}`", krate.package)))?,
            Role::ProcMacro(_) => Macros::of(self.plan.project, id)?.library,
            Role::Embedded => {
                let mut command = self.command(id)?;
                let file = format!("lib{}.rmeta", crate_name(krate));
                // Two versions of a crate have the same name.
                command
                    .arg("--crate-type=lib")
                    .arg(format!("-Cmetadata={}", cache::key(&krate.root)));
                let products = Products(&[("metadata", &file), ("llvm-ir", CODE)]);
                // rustc does not know what a macro reads, and one's own may read anything.
                let is_own_macro =
                    |it: &Crate| matches!(it.role, Role::ProcMacro(_)) && !it.is_published;
                let folder = if self.below(id).any(|it| is_own_macro(&self.plan.project[it])) {
                    products.fresh(self.compiler, command)?
                } else {
                    products.cached(self.compiler, command)?
                };
                folder.join(file)
            }
        };
        self.built.insert(id, file.clone());
        Ok(file)
    }
}

/// A crate that declares itself the same in the bundle's edition is taken at its word.
fn edition_of(project: &Project, krate: &Crate) -> Edition {
    if krate.also_editions.contains(&project.edition) { project.edition } else { krate.edition }
}

/// A loose file may have any name, but a crate may not.
pub(super) fn crate_name(krate: &Crate) -> String {
    krate.name.replace(|c: char| !c.is_alphanumeric(), "_")
}

/// The root file of `krate`. The files of a crate of the catalog are written to the cache for it.
fn root_on_disk(krate: &Crate) -> Result<PathBuf> {
    let Some(entry) = krate.catalog_entry() else { return Ok(krate.root.clone()) };
    let folder = cache::folder("catalog", &cache::key(entry.files))?;
    for (path, text) in entry.files.iter().map(|(name, text)| (folder.join(name), text)) {
        if !path.exists() {
            let created = fs::create_dir_all(path.parent().unwrap_or(&folder));
            let written = created.and_then(|()| atomic::write(&path, text.as_bytes()));
            written.map_err(|error| Error::io("write", &path, &error))?;
        }
    }
    Ok(folder.join("src").join("lib.rs"))
}

fn joined(before: &str, path: &Path, after: &str) -> OsString {
    [before.as_ref(), path.as_os_str(), after.as_ref()].into_iter().collect()
}
