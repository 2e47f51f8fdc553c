//! The features that each package is really built with.
//!
//! They come from `cargo tree`. `cargo metadata` lists too many, as it merges those that
//! dev-dependencies and other members of the workspace ask for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use cargo_metadata::{DependencyKind, Metadata, Node, Package};
use percent_encoding::percent_decode_str;

use super::package::is_published;
use crate::base::error::Result;
use crate::host::cargo::{self, Answers};

/// The features of each package, by the package's line in `cargo tree`.
pub(super) struct ActiveFeatures(BTreeMap<String, BTreeSet<String>>);

impl ActiveFeatures {
    /// Those of the packages that end up in the program.
    pub fn of(
        answers: &Answers,
        folder: &Path,
        selection: &[String],
        with_dev: bool,
    ) -> Result<Self> {
        let edges = if with_dev { "normal,dev,no-proc-macro" } else { "normal,no-proc-macro" };
        Self::listed(answers, folder, selection, edges)
    }

    /// Those of the procedural macro crates. A package that they share with the program may be
    /// built twice, so this does not tell its features.
    pub fn of_macros(
        answers: &Answers,
        folder: &Path,
        selection: &[String],
        with_dev: bool,
    ) -> Result<Self> {
        Self::listed(answers, folder, selection, if with_dev { "normal,dev" } else { "normal" })
    }

    fn listed(answers: &Answers, folder: &Path, selection: &[String], edges: &str) -> Result<Self> {
        let mut tree = cargo::command(folder, "tree");
        tree.args(["--prefix=none", "--format={f}|{p}", "--edges", edges]).args(selection);
        let listing = answers.ask(&mut tree, |_| true)?;
        let packages = listing.lines().filter_map(|line| {
            let (features, package) = line.trim_end_matches(" (*)").split_once('|')?;
            let features = features.split(',').filter(|it| !it.is_empty()).map(str::to_owned);
            Some((package.replacen(" (proc-macro)", "", 1), features.collect()))
        });
        Ok(Self(packages.collect()))
    }

    /// A shortcut that saves running `cargo tree`: the answer is known if the workspace has one
    /// member, all dependencies are normal ones, and no feature is on.
    pub fn if_there_are_none(metadata: &Metadata) -> Option<Self> {
        let is_plain = |node: &Node| {
            let mut kinds = node.deps.iter().flat_map(|edge| &edge.dep_kinds);
            node.features.is_empty() && kinds.all(|it| it.kind == DependencyKind::Normal)
        };
        let nodes = &metadata.resolve.as_ref()?.nodes;
        let packages = metadata.packages.iter().flat_map(Self::line);
        (metadata.workspace_members.len() == 1 && nodes.iter().all(is_plain))
            .then(|| Self(packages.map(|line| (line, BTreeSet::new())).collect()))
    }

    /// `None` for a package that is not built.
    pub fn get(&self, package: &Package) -> Option<&BTreeSet<String>> {
        let Some(source) = package.source.as_ref().filter(|_| !is_published(package)) else {
            return self.0.get(&Self::line(package)?);
        };
        // `cargo tree` gives a git repository or another registry in place of the folder.
        let prefix = format!("{} v{} (", package.name, package.version);
        let is_its_source = |shown: &str| match source.repr.strip_prefix("git+") {
            Some(address) => same_commit(address, shown),
            None => shown.starts_with("registry `"),
        };
        self.0.iter().find_map(|(line, features)| {
            is_its_source(line.strip_prefix(&prefix)?.strip_suffix(')')?).then_some(features)
        })
    }

    /// `name v1.2.3`, and then the folder in brackets unless it is from the usual registry.
    fn line(package: &Package) -> Option<String> {
        let plain = format!("{} v{}", package.name, package.version);
        if is_published(package) {
            return Some(plain);
        }
        Some(format!("{plain} ({})", package.manifest_path.parent()?))
    }
}

/// Whether `shown` is how `cargo tree` abridges `address`, such as `https://host/x?tag=v1#1a2b...`.
/// Only one of them escapes the name of a branch.
fn same_commit(address: &str, shown: &str) -> bool {
    let plain = |text| percent_decode_str(text).decode_utf8_lossy();
    plain(address).starts_with(&*plain(shown))
}
