//! Asking Cargo.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::{Command, Stdio};

use cargo_metadata::{Message, Metadata, MetadataCommand};

use crate::base::error::{Error, Result};
use crate::host::rustc::{CfgOption, cfg_option};

/// A Cargo subcommand, to be run in `folder`.
pub(crate) fn command(folder: &Path, subcommand: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(folder).args([subcommand, "--quiet", "--color=never"]);
    command
}

/// Runs `command` and returns its standard output.
pub(crate) fn run(command: &mut Command) -> Result<String> {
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

pub(crate) fn metadata(folder: &Path, arguments: &[&str]) -> Result<Metadata> {
    let output = run(command(folder, "metadata").arg("--format-version=1").args(arguments))?;
    MetadataCommand::parse(output)
        .map_err(|error| Error::new(format!("cannot understand `cargo metadata`: {error}")))
}

/// The triple of this machine, as far as Cargo's choice of dependencies goes.
pub(crate) fn host() -> &'static str {
    env!("SENTE_TARGET")
}

/// What Cargo's configuration tells the compiler: `--cfg` in `rustflags`, and `[env]`.
pub(crate) fn configured(folder: &Path) -> (BTreeSet<CfgOption>, BTreeMap<String, String>) {
    let config = cargo_config2::Config::load_with_cwd(folder).ok();
    let flags = config.as_ref().and_then(|it| it.rustflags(host()).ok()?).unwrap_or_default().flags;
    // A variable with `relative = true` has become a path on this machine, so it is left out.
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
    (apart.chain(joined).map(cfg_option).collect(), variables.collect())
}
