//! sente's settings in Cargo.toml.

use serde::de::DeserializeOwned;

use super::Target;
use crate::base::error::{Error, Result};
use crate::base::paths::shown;
use crate::base::suggest;

const KEYS: [&str; 5] = ["default-features", "editions", "features", "format", "judge"];

/// A key under `[package.metadata.sente]` or `[workspace.metadata.sente]`.
pub(super) struct Setting<T> {
    pub value: T,
    pub is_for_workspace: bool,
    /// Its name and file, for a message.
    pub origin: String,
}

impl Target {
    /// The setting called `key`: its package's, or else its workspace's.
    pub(super) fn setting<T: DeserializeOwned>(&self, key: &str) -> Result<Option<Setting<T>>> {
        let tables = [
            ("package", self.package().map(|it| &it.metadata), self.folder()),
            ("workspace", self.workspace_metadata(), self.root()),
        ];
        for (kind, metadata, folder) in tables {
            let Some(table) = metadata.and_then(|it| it.get("sente")?.as_object()) else {
                continue;
            };
            let manifest = shown(&folder.join("Cargo.toml"));
            let origin = |key: &str| format!("`{kind}.metadata.sente.{key}` in `{manifest}`");
            if let Some(value) = table.get(key) {
                let origin = origin(key);
                let value =
                    T::deserialize(value).map_err(|it| Error::new(format!("{origin}: {it}")))?;
                return Ok(Some(Setting { value, is_for_workspace: kind == "workspace", origin }));
            }
            // Cargo checks nothing here, and a slip would silently give another bundle.
            if let Some(slip) = table.keys().find(|it| suggest::nearest(it, KEYS) == Some(key)) {
                return Err(Error::new(format!("{} is no setting", origin(slip)))
                    .help(format!("did you mean `{key}`?")));
            }
        }
        Ok(None)
    }

    /// Whether it lies in a workspace that `sente init` made.
    pub(super) fn is_in_contest(&self) -> bool {
        self.workspace_metadata().is_some_and(|it| it.pointer("/sente/format").is_some())
    }
}
