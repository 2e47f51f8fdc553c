//! Dependencies that Cargo builds only for a platform other than this one.

use std::fs;

use cargo_metadata::{Dependency, Package};

use super::package::{Enabled, key_of};
use super::packages::{Packages, is_linked};

/// A dependency that is no part of the project, as it is for another platform.
#[derive(Hash)]
pub(crate) struct Absent {
    /// Its name in the code of its dependant.
    pub name: String,
    /// The triple or the `cfg(...)` that it is declared under.
    pub platform: String,
}

/// Those that `package` declares.
pub(super) fn of(package: &Package, packages: &Packages<'_>, with_dev: bool) -> Vec<Absent> {
    let mut enabled = Enabled::default();
    enabled.add(package, packages.features(package).into_iter().flatten().map(String::as_str));
    let present = packages.libraries(package, with_dev);
    let needs = package.dependencies.iter().filter(|need| {
        is_linked(need.kind, with_dev)
            && enabled.activates(need)
            && present.iter().all(|(_, it)| it.name != need.name)
    });
    let absent = |need: &Dependency| {
        let platform = need.target.as_ref()?.to_string();
        let name = own_library_name(need).unwrap_or_else(|| key_of(need).replace('-', "_"));
        Some(Absent { name, platform })
    };
    needs.filter_map(absent).collect()
}

/// `name` under `[lib]` of a path dependency that is not renamed.
fn own_library_name(need: &Dependency) -> Option<String> {
    let folder = need.path.as_ref().filter(|_| need.rename.is_none())?;
    let manifest: toml::Table = fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
    Some(manifest.get("lib")?.get("name")?.as_str()?.to_owned())
}
