//! Asking Cargo.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::{Command, Stdio};

use cargo_metadata::{DependencyKind, Message, Metadata, MetadataCommand, Node, Package};

use super::Setting;
use crate::error::{Error, Result};

/// A Cargo subcommand, to be run in `folder`.
pub(crate) fn command(folder: &Path, subcommand: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(folder).args([subcommand, "--quiet", "--color=never"]);
    command
}

/// Runs `command` and returns its standard output.
fn run(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output().map_err(|error| {
        Error::new(format!("cannot run `cargo`: {error}")).help("install Rust, or set `CARGO`")
    })?;
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr);
        let message = message.trim();
        return Err(Error::new(message.strip_prefix("error: ").unwrap_or(message)));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a command that compiles, and returns what it reports.
pub(crate) fn messages(command: &mut Command) -> Result<Vec<Message>> {
    let output = run(command.arg("--message-format=json-render-diagnostics"))?;
    Ok(Message::parse_stream(output.as_bytes()).flatten().collect())
}

pub(super) fn metadata(folder: &Path, arguments: &[&str]) -> Result<Metadata> {
    let output = run(command(folder, "metadata").arg("--format-version=1").args(arguments))?;
    MetadataCommand::parse(output)
        .map_err(|error| Error::new(format!("cannot understand `cargo metadata`: {error}")))
}

/// The triple of this machine, as far as Cargo's choice of dependencies goes.
pub(super) fn host() -> &'static str {
    env!("SENTE_TARGET")
}

/// The features that each package is really built with.
///
/// `cargo metadata` cannot tell: it unifies them over dev-dependencies and other members.
pub(super) struct Features(BTreeMap<String, BTreeSet<String>>);

impl Features {
    pub fn of(folder: &Path, selection: &[String], with_dev: bool) -> Result<Self> {
        let edges = if with_dev { "normal,dev,no-proc-macro" } else { "normal,no-proc-macro" };
        let mut tree = command(folder, "tree");
        tree.args(["--prefix=none", "--format={f}|{p}", "--edges", edges]).args(selection);
        let listing = run(&mut tree)?;
        let packages = listing.lines().filter_map(|line| {
            let (features, package) = line.trim_end_matches(" (*)").split_once('|')?;
            let features = features.split(',').filter(|it| !it.is_empty()).map(str::to_owned);
            Some((package.to_owned(), features.collect()))
        });
        Ok(Self(packages.collect()))
    }

    /// Saves asking, if every package is built for the one member and none has a feature on.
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
        // `cargo tree` gives a git repository or another registry in place of the folder.
        let has_brackets = package.source.as_ref().is_none_or(|source| !source.is_crates_io());
        self.0.get(&Self::line(package)?).or_else(|| {
            let prefix = format!("{} v{} (", package.name, package.version);
            let mut others = self.0.iter().filter(|_| has_brackets);
            others.find(|(line, _)| line.starts_with(&prefix)).map(|(_, features)| features)
        })
    }

    /// `name v1.2.3`, and then the folder in brackets unless it is from the usual registry.
    fn line(package: &Package) -> Option<String> {
        let plain = format!("{} v{}", package.name, package.version);
        if package.source.as_ref().is_some_and(|source| source.is_crates_io()) {
            return Some(plain);
        }
        Some(format!("{plain} ({})", package.manifest_path.parent()?))
    }
}

/// What Cargo's configuration tells the compiler: `--cfg` in `rustflags`, and `[env]`.
pub(super) fn configured(folder: &Path) -> (BTreeSet<Setting>, BTreeMap<String, String>) {
    let config = cargo_config2::Config::load_with_cwd(folder).ok();
    let flags = config.as_ref().and_then(|it| it.rustflags(host()).ok()?).unwrap_or_default().flags;
    // A relative value has become a path on this machine.
    let variables = config
        .into_iter()
        .flat_map(|it| it.env)
        .filter(|(_, it)| !Path::new(&it.value).is_absolute());
    let variables = variables.filter_map(|(name, it)| {
        let inherited = std::env::var(&name).ok().filter(|_| !it.force);
        Some((name, inherited.or(it.value.into_string().ok())?))
    });
    let apart = flags.windows(2).filter(|pair| pair[0] == "--cfg").map(|pair| pair[1].as_str());
    let joined = flags.iter().filter_map(|flag| flag.strip_prefix("--cfg="));
    (apart.chain(joined).map(setting).collect(), variables.collect())
}

/// Reads `name` or `name="value"`.
pub(crate) fn setting(text: &str) -> Setting {
    match text.split_once('=') {
        Some((name, value)) => (name.trim().into(), Some(value.trim().trim_matches('"').into())),
        None => (text.trim().into(), None),
    }
}
