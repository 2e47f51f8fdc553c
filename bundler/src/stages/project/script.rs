//! What a build script tells the compiler.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::OnceLock;

use cargo_metadata::{Message, PackageId};

use crate::base::error::Result;
use crate::host::cargo;
use crate::host::rustc::{CfgOption, cfg_option};

/// A crate's build script. It is run only when the crate's code depends on its answer.
pub(crate) struct Script {
    package: PackageId,
    folder: PathBuf,
    selection: Vec<String>,
    output: OnceLock<Result<ScriptOutput>>,
}

#[derive(Default)]
pub(crate) struct ScriptOutput {
    pub cfg: BTreeSet<CfgOption>,
    pub env: BTreeMap<String, String>,
    pub native_libraries: Vec<String>,
}

impl Script {
    /// `selection` picks the package that is being bundled.
    pub(super) fn new(package: PackageId, folder: PathBuf, selection: Vec<String>) -> Self {
        Self { package, folder, selection, output: OnceLock::new() }
    }

    pub fn output(&self) -> Result<&ScriptOutput> {
        self.output.get_or_init(|| self.run()).as_ref().map_err(Clone::clone)
    }

    fn run(&self) -> Result<ScriptOutput> {
        let check = |selection: &[String]| {
            let mut check = cargo::command(&self.folder, "check");
            check.args(["--release", "--keep-going"]).args(selection);
            check
        };
        // The exit status is ignored: the solution may not compile yet, and the check of the bundle
        // reports that better.
        let run = |selection: &[String]| {
            let printed = check(selection).arg("--message-format=json").output().ok()?.stdout;
            Message::parse_stream(printed.as_slice()).find_map(|message| match message {
                Ok(Message::BuildScriptExecuted(it)) if it.package_id == self.package => Some(it),
                _ => None,
            })
        };
        // Checking the crate alone is far quicker. That fails for an optional dependency, and then
        // the whole package is checked.
        let alone = ["--package".to_owned(), self.package.repr.clone()];
        let Some(script) = run(&alone).or_else(|| run(&self.selection)) else {
            return cargo::messages(&mut check(&self.selection)).map(|_| ScriptOutput::default());
        };
        Ok(ScriptOutput {
            cfg: script.cfgs.iter().map(|text| cfg_option(text)).collect(),
            env: script.env.into_iter().collect(),
            native_libraries: script.linked_libs.iter().map(ToString::to_string).collect(),
        })
    }
}
