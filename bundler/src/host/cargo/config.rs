//! What applies to every build in a folder: Cargo's configuration, and the toolchain.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use cargo_config2::de;

use super::host;
use crate::base::error::Result;
use crate::host::rustc::{CfgOption, Compiler, cfg_option};

/// What Cargo's configuration tells the compiler: `--cfg` in `rustflags`, and `[env]`.
pub(crate) fn configured(folder: &Path) -> (BTreeSet<CfgOption>, BTreeMap<String, String>) {
    let (flags, variables) = flags_and_variables(folder);
    let apart = flags.windows(2).filter(|pair| pair[0] == "--cfg").map(|pair| pair[1].as_str());
    let joined = flags.iter().filter_map(|flag| flag.strip_prefix("--cfg="));
    (apart.chain(joined).map(cfg_option).collect(), variables)
}

/// `rustflags` and `[env]`.
pub(super) fn flags_and_variables(folder: &Path) -> (Vec<String>, BTreeMap<String, String>) {
    let config = cargo_config2::Config::load_with_cwd(folder).ok();
    let flags = config.as_ref().and_then(|it| it.rustflags(host()).ok()?).unwrap_or_default().flags;
    // A variable with `relative = true` has become a path on this machine, so it is left out.
    let written = de::Config::load_with_cwd(folder).map(|it| it.env).unwrap_or_default();
    let is_relative = |name: &String| {
        matches!(
            written.get(name),
            Some(de::EnvConfigValue::Table { relative: Some(it), .. }) if it.val
        )
    };
    let variables = config.into_iter().flat_map(|it| it.env).filter(|(name, _)| !is_relative(name));
    let variables = variables.filter_map(|(name, it)| {
        let inherited = std::env::var(&name).ok().filter(|_| !it.force);
        Some((name, inherited.or(it.value.into_string().ok())?))
    });
    (flags, variables.collect())
}

/// The files of the configuration that applies in `folder`, with their text.
pub(super) fn files(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| std::fs::read_to_string(&path).ok().map(|text| (path, text));
    cargo_config2::Walk::new(folder).filter_map(read).collect()
}

/// A file of that configuration that includes others, which [`configured`] does not read.
pub(crate) fn including_file(folder: &Path) -> Option<PathBuf> {
    let includes =
        |text: &str| text.parse::<toml::Table>().is_ok_and(|it| it.contains_key("include"));
    files(folder).into_iter().find(|(_, text)| includes(text)).map(|(path, _)| path)
}

/// What `rustc -vV` says in `folder`. It is asked once.
pub(super) fn rustc_version(folder: &Path) -> Result<String> {
    static KNOWN: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if !known.contains_key(folder) {
        known.insert(folder.to_owned(), Compiler::new(folder, &[])?.version()?);
    }
    Ok(known[folder].clone())
}

/// The triple that the compiler in `folder` builds for by default.
pub(super) fn rustc_host(folder: &Path) -> Result<String> {
    let version = rustc_version(folder)?;
    Ok(version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or(host()).to_owned())
}
