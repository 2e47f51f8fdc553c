//! Keeping what Cargo says about a workspace's dependencies, until something that it reads changes.

use std::collections::BTreeMap;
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
            let mut texts = configuration.iter().map(|it| &it.1).chain([&manifest]);
            let overrides = |text: &String| {
                let keys = ["include", "patch", "paths", "replace"];
                text.parse::<toml::Table>()
                    .is_ok_and(|it| keys.iter().any(|&key| it.contains_key(key)))
            };
            if texts.any(overrides) {
                return None;
            }
            let is_read = |name: &str| name.starts_with("CARGO") || name.starts_with("RUST");
            let variables =
                std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_read));
            let setting =
                (&configuration, Vec::from_iter(variables), config::rustc_version(folder).ok()?);
            let packages = (serde_json::to_vec(members).ok()?, outsiders(members)?);
            Some(cache::key((folder, packages, &manifest, lock, setting)))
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

/// What Cargo reads of each package that `members` reach by a path, and that is no member: its
/// manifest, and which of the files that it looks for are there. `None` if one of them inherits from
/// a workspace.
fn outsiders(members: &Metadata) -> Option<BTreeMap<PathBuf, (String, [bool; 2])>> {
    let is_member =
        |manifest: &Path| members.packages.iter().any(|it| it.manifest_path == manifest);
    let dependencies = members.packages.iter().flat_map(|it| &it.dependencies);
    let mut pending: Vec<PathBuf> = dependencies.flat_map(|it| &it.path).map(Into::into).collect();
    let mut found = BTreeMap::new();
    while let Some(folder) = pending.pop() {
        let folder = dunce::canonicalize(folder).ok()?;
        let manifest = folder.join("Cargo.toml");
        if is_member(&manifest) || found.contains_key(&folder) {
            continue;
        }
        let text = fs::read_to_string(manifest).ok()?;
        let mut tables = vec![text.parse::<toml::Table>().ok()?];
        while let Some(table) = tables.pop() {
            for (key, value) in table {
                match (key.as_str(), value) {
                    ("workspace", toml::Value::Boolean(_)) => return None,
                    ("path", toml::Value::String(path)) if folder.join(&path).is_dir() => {
                        pending.push(folder.join(path));
                    }
                    (_, toml::Value::Table(inner)) => tables.push(inner),
                    _ => {}
                }
            }
        }
        let files = ["build.rs", "src/lib.rs"].map(|name| folder.join(name).exists());
        found.insert(folder, (text, files));
    }
    Some(found)
}
