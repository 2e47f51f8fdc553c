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
    let relative = relative_variables(folder);
    let variables = config.into_iter().flat_map(|it| it.env).filter(|it| !relative.contains(&it.0));
    let variables = variables.filter_map(|(name, it)| {
        let inherited = std::env::var(&name).ok().filter(|_| !it.force);
        Some((name, inherited.or(it.value.into_string().ok())?))
    });
    (flags, variables.collect())
}

/// The variables with `relative = true`. They are paths on this machine, so they are left out.
pub(crate) fn relative_variables(folder: &Path) -> Vec<String> {
    let written = de::Config::load_with_cwd(folder).map(|it| it.env).unwrap_or_default();
    let is_relative = |value: &de::EnvConfigValue| matches!(value, de::EnvConfigValue::Table { relative: Some(it), .. } if it.val);
    written.into_iter().filter(|it| is_relative(&it.1)).map(|it| it.0).collect()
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

/// A place in that configuration from which [`configured`] may not get the `--cfg` that Cargo does:
/// a file of flags, or a table whose condition depends on the other flags.
pub(crate) fn doubtful_flags(folder: &Path) -> Option<String> {
    let tables = de::Config::load_with_cwd(folder).map(|it| it.target).unwrap_or_default();
    let mut tables = tables.into_iter().filter(|(condition, table)| {
        let mut words = condition.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_fixed = |word: &str| {
            ["", "cfg", "all", "any", "not", "unix", "windows"].contains(&word)
                || word.starts_with("target_") && word != "target_feature"
                || condition.contains(&format!("\"{word}\""))
        };
        condition.starts_with("cfg(") && table.rustflags.is_some() && !words.all(is_fixed)
    });
    // Such a table also replaces the flags under `[build]`.
    let has_cfg = || files(folder).iter().any(|(_, text)| text.contains("--cfg"));
    let table =
        tables.next().filter(|_| has_cfg()).map(|(condition, _)| format!("[target.'{condition}']"));
    table.or_else(|| flags_and_variables(folder).0.into_iter().find(|it| it.starts_with('@')))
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
