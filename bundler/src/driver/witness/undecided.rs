//! `cfg` names that Cargo sets for a crate, and that the bundle leaves to a compiler that will not.
//!
//! Comparing code shows the effect of such a name on this machine. rustc's lint `unexpected_cfgs`
//! shows the name itself, wherever a macro has put it together.

use cargo_metadata::diagnostic::Diagnostic;

use super::Originals;
use crate::base::error::Error;
use crate::host::rustc::{Compiler, Diagnostics};
use crate::stages::project::Project;

const LINT: &str = "unexpected_cfgs";
/// The first release of Rust 1 with `--check-cfg`.
const SINCE: u64 = 80;

/// The flags with which rustc reports each feature and each name that it does not know.
pub(super) fn flags(compiler: &Compiler) -> Vec<String> {
    let flags = ["--check-cfg=cfg(feature,values())".to_owned(), format!("--force-warn={LINT}")];
    if compiler.is_at_least(SINCE) { flags.into() } else { Vec::new() }
}

/// An error for the first of them that `diagnostics` report.
pub(super) fn first(
    project: &Project,
    originals: &Originals<'_>,
    diagnostics: &Diagnostics,
) -> Option<Error> {
    let is_set = |lint: &Diagnostic| {
        let word = lint.message.rsplit('`').nth(1)?;
        // A `cfg` in a macro asks about the crate that has the outermost call.
        let place = diagnostics.text.place(Diagnostics::outermost_call(lint)?);
        let krate = &project[originals.crate_at(place.as_ref())];
        let from_script = krate.script.as_ref().and_then(|it| it.output().ok()).map(|it| &it.cfg);
        let from_flags = Some(&project.cfg).filter(|_| project.judge.is_none());
        let is_set = if lint.message.contains("condition value") {
            krate.features.contains(word)
        } else {
            from_script.into_iter().chain(from_flags).flatten().any(|(name, _)| name == word)
        };
        let message = format!(
            "`{}` is built with `{word}`, and this `cfg` would not see that",
            krate.package
        );
        is_set
            .then(|| Error::new(message).at(place).help("write the `cfg` out, not through a macro"))
    };
    diagnostics.lints().filter(|(lint, _)| *lint == LINT).find_map(|(_, lint)| is_set(lint))
}
