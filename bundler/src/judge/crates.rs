//! The crates that judges have installed.

use serde::Deserialize;

/// A crate that a judge has.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct JudgeCrate {
    /// Its name in the registry.
    pub package: String,
    /// Its version.
    pub version: String,
    /// The features that are on, beside the default ones.
    #[serde(default)]
    pub features: Vec<String>,
    library: Option<String>,
}

impl JudgeCrate {
    /// The name by which code refers to it.
    pub(crate) fn library(&self) -> String {
        self.library.clone().unwrap_or_else(|| self.package.replace('-', "_"))
    }
}
