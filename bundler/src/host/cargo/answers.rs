//! Keeping what Cargo says about a workspace's dependencies, until something that it reads changes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_metadata::Metadata;

use super::{config, run};
use crate::base::error::Result;
use crate::host::{atomic, cache};

/// The answers for one state of one workspace.
pub(crate) struct Answers {
    /// `None` if the state cannot be told, so that Cargo has to be asked each time.
    folder: Option<PathBuf>,
}

impl Answers {
    /// `members` is what `cargo metadata --no-deps` has just said in `folder`.
    pub fn of(folder: &Path, members: Option<&Metadata>) -> Self {
        let state = || {
            let members = members?;
            let read = |name| fs::read_to_string(members.workspace_root.join(name)).ok();
            let (manifest, lock) = (read("Cargo.toml")?, read("Cargo.lock")?);
            let configuration = config::files(folder);
            // The manifest of any other package in a folder may change unseen.
            let is_member =
                |path| members.packages.iter().any(|it| it.manifest_path.parent() == Some(path));
            let mut paths =
                members.packages.iter().flat_map(|it| &it.dependencies).flat_map(|it| &it.path);
            let mut texts = configuration.iter().map(|it| &it.1).chain([&manifest]);
            let overrides = |text: &String| {
                let keys = ["include", "patch", "paths", "replace"];
                text.parse::<toml::Table>()
                    .is_ok_and(|it| keys.iter().any(|&key| it.contains_key(key)))
            };
            if !paths.all(|it| is_member(it.as_path())) || texts.any(overrides) {
                return None;
            }
            let is_read = |name: &str| name.starts_with("CARGO") || name.starts_with("RUST");
            let variables =
                std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_read));
            let setting =
                (&configuration, Vec::from_iter(variables), config::rustc_version(folder).ok()?);
            Some(cache::key((folder, serde_json::to_vec(members).ok()?, &manifest, lock, setting)))
        };
        Self { folder: state().and_then(|key| cache::folder("answers", &key).ok()) }
    }

    /// What `command` prints. It is run only if no answer is kept that `is_intact`.
    pub fn ask(&self, command: &mut Command, is_intact: impl Fn(&str) -> bool) -> Result<String> {
        let Some(folder) = &self.folder else { return run(command) };
        let file = folder.join(cache::key(Vec::from_iter(command.get_args())));
        if let Some(answer) = fs::read_to_string(&file).ok().filter(|it| is_intact(it)) {
            return Ok(answer);
        }
        // If it cannot be kept, Cargo is asked again.
        run(command).inspect(|answer| _ = atomic::write(&file, answer.as_bytes()))
    }
}
