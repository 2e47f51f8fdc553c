//! What a build script tells the compiler.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use cargo_metadata::{BuildScript, PackageId};

use crate::base::error::Result;
use crate::host::cargo::{Built, Dependencies, Goal, Reports, Requirement};
use crate::host::rustc::{CfgOption, cfg_option};

/// A package's build script. It is run only when its answer is asked for.
pub(crate) struct Script {
    package: PackageId,
    build: Arc<Build>,
    /// The package with its features, if the script says the same when it is built alone.
    alone: Option<Requirement>,
    output: OnceLock<Result<ScriptOutput>>,
}

/// How Cargo builds the solution.
pub(super) struct Build {
    /// The folder of its package.
    pub folder: PathBuf,
    /// The root of its workspace.
    pub root: PathBuf,
    /// The flags that select its package, features and target.
    pub arguments: Vec<String>,
}

impl Build {
    /// Builds only `package`, under `name`, with the versions that the project has. That is far
    /// quicker than the whole project, and other projects can use the result.
    pub fn alone(&self, name: &str, package: &Requirement, goal: Goal) -> Result<Built> {
        let requirements = [(name, package)].into();
        Dependencies { requirements, folder: &self.folder, versions_of: Some(&self.root) }
            .build(goal)
    }
}

#[derive(Default)]
pub(crate) struct ScriptOutput {
    pub cfg: BTreeSet<CfgOption>,
    pub env: BTreeMap<String, String>,
    pub native_libraries: Vec<String>,
    /// Its `OUT_DIR`, with the files that it wrote.
    pub out_dir: PathBuf,
}

impl Script {
    pub(super) fn new(package: PackageId, build: Arc<Build>, alone: Option<Requirement>) -> Self {
        Self { package, build, alone, output: OnceLock::new() }
    }

    pub fn output(&self) -> Result<&ScriptOutput> {
        self.output.get_or_init(|| self.run()).as_ref().map_err(Clone::clone)
    }

    fn run(&self) -> Result<ScriptOutput> {
        let Build { folder, arguments, .. } = &*self.build;
        let script = match self.run_alone() {
            None => Reports::script_in_project(folder, arguments, &self.package)?,
            script => script,
        };
        Ok(script.map(ScriptOutput::from).unwrap_or_default())
    }

    /// If this fails, the project's own build has the last word.
    fn run_alone(&self) -> Option<BuildScript> {
        const NAME: &str = "scripted";
        self.build.alone(NAME, self.alone.as_ref()?, Goal::Check).ok()?.script(NAME).cloned()
    }
}

impl From<BuildScript> for ScriptOutput {
    fn from(script: BuildScript) -> Self {
        Self {
            cfg: script.cfgs.iter().map(|text| cfg_option(text)).collect(),
            env: script.env.into_iter().collect(),
            native_libraries: script.linked_libs.iter().map(ToString::to_string).collect(),
            out_dir: script.out_dir.into(),
        }
    }
}
