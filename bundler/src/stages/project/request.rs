//! The features that the user asks for, with flags or in Cargo.toml.

use cargo_metadata::Package;

use super::Target;
use super::package::key_of;
use crate::base::error::{Error, Result};
use crate::base::suggest;

/// Which features of the solution's package are on. Each field is one of Cargo's flags, and where
/// none is given, the settings in Cargo.toml apply.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Features {
    /// `--features`: lists of `feature` or `dependency/feature`, separated by commas or spaces.
    /// `Some` replaces the setting `features`, even if it is empty.
    pub lists: Option<Vec<String>>,
    /// `--all-features`
    pub all: bool,
    /// `--no-default-features`
    pub no_default: bool,
}

/// What the flags and the settings come to.
#[derive(Clone, Hash)]
pub(crate) struct FeatureRequest {
    /// Each is `feature` or `dependency/feature`.
    pub names: Vec<String>,
    pub default: bool,
}

impl FeatureRequest {
    pub fn of(target: &Target, flags: &Features) -> Result<Self> {
        let Some(package) = target.package() else {
            return match split(flags.lists.as_deref().unwrap_or_default()).next() {
                Some(name) => Err(Error::new(format!(
                    "cannot turn on the feature `{name}`: `{}` belongs to no Cargo package",
                    target.name
                ))
                .help("features are declared in a Cargo.toml, under `[features]`")),
                None => Ok(Self { names: Vec::new(), default: true }),
            };
        };
        let mut names = match &flags.lists {
            Some(lists) => split(lists).map(|it| checked(package, it)).collect::<Result<_>>()?,
            None => from_settings(target, package)?,
        };
        if flags.all {
            names.extend(package.features.keys().cloned());
        }
        names.extend(target.required_features().iter().cloned());
        let is_set_off = target.setting::<bool>("default-features")?.is_some_and(|it| !it.value);
        Ok(Self { names, default: !flags.no_default && !is_set_off })
    }

    /// The same, as flags for Cargo.
    pub(super) fn flags(&self) -> Vec<String> {
        let names = self.names.iter().map(|name| format!("--features={name}"));
        names.chain((!self.default).then(|| "--no-default-features".to_owned())).collect()
    }

    /// The default features of `package` that are on without having been named.
    pub(super) fn unasked(&self, package: &Package) -> Vec<String> {
        let is_named = |name: &str| self.names.iter().any(|it| it == name);
        let defaults = package.features.get("default");
        let defaults = defaults.filter(|_| self.default && !is_named("default"));
        defaults.into_iter().flatten().filter(|name| !is_named(name)).cloned().collect()
    }
}

/// The names in `lists`, which Cargo separates with commas or spaces.
fn split(lists: &[String]) -> impl Iterator<Item = &str> {
    let names = lists.iter().flat_map(|list| list.split(|c: char| c == ',' || c.is_whitespace()));
    names.filter(|name| !name.is_empty())
}

fn from_settings(target: &Target, package: &Package) -> Result<Vec<String>> {
    let Some(setting) = target.setting::<Vec<String>>("features")? else { return Ok(Vec::new()) };
    // As with `cargo build --workspace`, a feature of the workspace applies to the members that
    // have it.
    let is_for_others = |name: &str| {
        setting.is_for_workspace && target.members().iter().any(|it| checked(it, name).is_ok())
    };
    let mut names = Vec::new();
    for name in split(&setting.value) {
        match checked(package, name) {
            Ok(name) => names.push(name),
            Err(_) if is_for_others(name) => {}
            Err(error) => return Err(error.note(format!("it is named by {}", setting.origin))),
        }
    }
    Ok(names)
}

/// `name`, if `package` has such a feature or dependency. Cargo checks a dependency's feature.
fn checked(package: &Package, name: &str) -> Result<String> {
    let Some((prefix, feature)) = name.split_once('/') else {
        let known: Vec<_> = package.features.keys().map(String::as_str).collect();
        if name == "default" || known.contains(&name) {
            return Ok(name.to_owned());
        }
        return Err(unknown(package, "feature", name, &known));
    };
    let known: Vec<_> = package.dependencies.iter().map(key_of).collect();
    match prefix.trim_end_matches('?') {
        dependency if known.contains(&dependency) => Ok(name.to_owned()),
        own if package.name == own => checked(package, feature),
        dependency => Err(unknown(package, "dependency", dependency, &known)),
    }
}

fn unknown(package: &Package, kind: &str, name: &str, known: &[&str]) -> Error {
    let error = Error::new(format!("the package `{}` has no {kind} `{name}`", package.name));
    match suggest::nearest(name, known.iter().copied()) {
        Some(nearest) => error.help(format!("did you mean `{nearest}`?")),
        None if known.is_empty() => error,
        None => error.help(format!("it has `{}`", known.join("`, `"))),
    }
}
