//! What a build script tells the compiler.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::OnceLock;

use cargo_metadata::{Message, PackageId};

use super::{Setting, cargo};
use crate::error::Result;

/// A crate's build script. It is run only when the crate's code depends on its answer.
pub(crate) struct Script {
    package: PackageId,
    /// The folder and the arguments of a `cargo check` that runs it.
    check: (PathBuf, Vec<String>),
    output: OnceLock<Result<Output>>,
}

#[derive(Default)]
pub(crate) struct Output {
    pub cfg: BTreeSet<Setting>,
    pub env: BTreeMap<String, String>,
    pub native_libraries: Vec<String>,
}

impl Script {
    pub(super) fn new(package: PackageId, folder: PathBuf, mut selection: Vec<String>) -> Self {
        selection.extend(["--package".to_owned(), package.repr.clone()]);
        Self { package, check: (folder, selection), output: OnceLock::new() }
    }

    pub fn output(&self) -> Result<&Output> {
        self.output.get_or_init(|| self.run()).as_ref().map_err(Clone::clone)
    }

    fn run(&self) -> Result<Output> {
        let (folder, selection) = &self.check;
        let mut check = cargo::command(folder, "check");
        check.args(["--release", "--keep-going", "--message-format=json"]).args(selection);
        // The solution may not compile yet. That is reported later, and better.
        let done = check.output().map(|done| done.stdout).unwrap_or_default();
        let script = Message::parse_stream(done.as_slice()).find_map(|message| match message {
            Ok(Message::BuildScriptExecuted(script)) if script.package_id == self.package => {
                Some(script)
            }
            _ => None,
        });
        let Some(script) = script else {
            cargo::messages(cargo::command(folder, "check").arg("--release").args(selection))?;
            return Ok(Output::default());
        };
        Ok(Output {
            cfg: script.cfgs.iter().map(|text| cargo::setting(text)).collect(),
            env: script.env.into_iter().collect(),
            native_libraries: script.linked_libs.iter().map(ToString::to_string).collect(),
        })
    }
}
