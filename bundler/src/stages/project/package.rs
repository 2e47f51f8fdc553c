//! What the manifest of one package says.

use std::collections::{BTreeMap, BTreeSet};

use cargo_metadata::{Dependency, Package, Target};

use crate::base::edition::Edition;
use crate::base::error::{Error, Result};

pub(super) fn is_published(package: &Package) -> bool {
    package.source.as_ref().is_some_and(|source| source.is_crates_io())
}

pub(super) fn library_of(package: &Package) -> Option<&Target> {
    let is_library =
        |it: &&Target| it.is_lib() || it.is_rlib() || it.is_dylib() || it.is_proc_macro();
    package.targets.iter().find(is_library)
}

pub(super) fn is_procedural(package: &Package) -> bool {
    library_of(package).is_some_and(Target::is_proc_macro)
}

/// `editions` under `[package.metadata.sente]`.
pub(super) fn also_editions(package: &Package) -> Result<Vec<Edition>> {
    let Some(list) = package.metadata.pointer("/sente/editions") else { return Ok(Vec::new()) };
    serde_json::from_value(list.clone()).map_err(|error| {
        Error::new(format!("{}: `package.metadata.sente.editions`: {error}", package.manifest_path))
    })
}

/// The variables that Cargo sets for every crate of `package`.
pub(super) fn variables(
    package: &Package,
    crate_name: &str,
    rust_version: Option<&String>,
) -> BTreeMap<String, String> {
    fn text(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let version = &package.version;
    let fields = [
        ("PKG_NAME", package.name.to_string()),
        ("PKG_VERSION", version.to_string()),
        ("PKG_VERSION_MAJOR", version.major.to_string()),
        ("PKG_VERSION_MINOR", version.minor.to_string()),
        ("PKG_VERSION_PATCH", version.patch.to_string()),
        ("PKG_VERSION_PRE", version.pre.to_string()),
        ("PKG_AUTHORS", package.authors.join(":")),
        ("PKG_DESCRIPTION", text(package.description.as_ref())),
        ("PKG_HOMEPAGE", text(package.homepage.as_ref())),
        ("PKG_REPOSITORY", text(package.repository.as_ref())),
        ("PKG_LICENSE", text(package.license.as_ref())),
        ("PKG_LICENSE_FILE", text(package.license_file.as_ref())),
        ("PKG_README", text(package.readme.as_ref())),
        ("PKG_RUST_VERSION", text(rust_version)),
        ("CRATE_NAME", crate_name.to_owned()),
        ("MANIFEST_DIR", text(package.manifest_path.parent())),
        ("MANIFEST_PATH", package.manifest_path.to_string()),
    ];
    fields.into_iter().map(|(name, value)| (format!("CARGO_{name}"), value)).collect()
}

/// The name by which a manifest refers to a dependency.
pub(super) fn key_of(need: &Dependency) -> &str {
    need.rename.as_ref().unwrap_or(&need.name)
}

/// Features of one package that are on, with all their entries, such as `dep:name` and
/// `name/feature`.
#[derive(Default)]
pub(super) struct Enabled<'a>(BTreeSet<&'a str>);

impl<'a> Enabled<'a> {
    /// Turns on `features` of `package` and all that they turn on. Returns whether any was off.
    pub fn add(
        &mut self,
        package: &'a Package,
        features: impl IntoIterator<Item = &'a str>,
    ) -> bool {
        let (before, mut pending) = (self.0.len(), Vec::from_iter(features));
        while let Some(entry) = pending.pop() {
            if self.0.insert(entry) {
                // `name/feature` also turns on the feature `name`, which `name?/feature` does not.
                pending.extend(entry.split_once('/').map(|(name, _)| name));
                pending
                    .extend(package.features.get(entry).into_iter().flatten().map(String::as_str));
            }
        }
        self.0.len() > before
    }

    pub fn has(&self, feature: &str) -> bool {
        self.0.contains(feature)
    }

    /// Whether `need` is a dependency with these features.
    pub fn activates(&self, need: &Dependency) -> bool {
        let key = key_of(need);
        let names_it = |entry: &&str| {
            entry.strip_prefix("dep:").or(entry.split_once('/').map(|(name, _)| name)) == Some(key)
        };
        !need.optional || self.0.iter().any(names_it)
    }

    /// The features that the package then asks of `need`.
    pub fn asked_of(&self, need: &'a Dependency) -> Vec<&'a str> {
        let forwarded = self.0.iter().filter_map(|entry| {
            let (name, feature) = entry.split_once('/')?;
            (name.trim_end_matches('?') == key_of(need)).then_some(feature)
        });
        let default = need.uses_default_features.then_some("default");
        need.features.iter().map(String::as_str).chain(default).chain(forwarded).collect()
    }
}
