//! The compiler's own macros whose result depends on where and how a crate is built.

use std::ops::Range;
use std::path::PathBuf;

use crate::base::error::{Error, Result};
use crate::base::text::Place;
use crate::base::tokens::{Source, TokenKind};
use crate::stages::project::{Crate, Script};

/// A call of a macro by its bare name, or by its path in `std` or `core`.
pub(crate) struct BuiltinCall<'s> {
    pub name: &'s str,
    /// From the start of the path to the closing bracket.
    pub tokens: Range<usize>,
    pub arguments: Range<usize>,
}

impl<'s> BuiltinCall<'s> {
    /// The call whose macro's name is the token at `at`.
    pub fn at(source: &'s Source, at: usize) -> Option<Self> {
        if source.get(at + 1) != "!" || source.kind(at + 2) != TokenKind::Open {
            return None;
        }
        let start = match [1, 2, 3].map(|back| source.before(at, back)) {
            ["::", "std" | "core", "::"] if source.before(at, 4) == "crate" => return None,
            ["::", "std" | "core", "::"] => at - 3,
            ["::", "std" | "core", _] => at - 2,
            ["::" | "$", ..] => return None,
            _ => at,
        };
        let (tokens, arguments) = (start..source.next(at + 2), source.inside(at + 2));
        Some(Self { name: source.get(at), tokens, arguments })
    }

    /// The value of its first argument, which must be made of literals, `concat!` and `env!`.
    pub fn first_string(&self, source: &Source, krate: &Crate) -> Result<String> {
        string(source, source.list(self.arguments.clone()).next().unwrap_or_default(), krate)
    }

    /// The file that a call of the `include!` family names, when it is expanded at `site`.
    pub fn included_path(
        &self,
        source: &Source,
        krate: &Crate,
        site: Option<&Place>,
    ) -> Result<PathBuf> {
        let folder = site.and_then(|site| site.path().parent()).unwrap_or(&krate.root);
        Ok(folder.join(self.first_string(source, krate)?))
    }
}

fn string(source: &Source, tokens: Range<usize>, krate: &Crate) -> Result<String> {
    let call = BuiltinCall::at(source, source.partner(tokens.end.wrapping_sub(1)).wrapping_sub(2));
    let value = match call.filter(|call| call.tokens == tokens) {
        Some(call) if call.name == "concat" => {
            return source.list(call.arguments).map(|part| string(source, part, krate)).collect();
        }
        Some(call) if call.name == "env" => {
            let name = call.first_string(source, krate)?;
            // Nobody can change a published crate, so what its script wrote is taken as a source.
            if let Some(script) =
                krate.script.as_ref().filter(|_| krate.is_published && name == "OUT_DIR")
            {
                return Ok(script.output()?.out_dir.to_string_lossy().into_owned());
            }
            let unset = || unset(&name, krate).at(source.place(tokens.clone()));
            return variable(&name, krate)?.ok_or_else(unset);
        }
        None if tokens.len() == 1 => source.string(tokens.start),
        _ => None,
    };
    value.ok_or_else(|| {
        Error::new(format!(
            "cannot work out this string of `{}` before it is compiled",
            krate.package
        ))
        .at(source.place(tokens))
        .help("write it with string literals, `concat!` and `env!` only")
    })
}

/// A variable that Cargo or a build script sets while `krate` is compiled.
pub(crate) fn variable(name: &str, krate: &Crate) -> Result<Option<String>> {
    // A script's word wins over the configuration's. It is not run for a variable of Cargo's own.
    let script = krate.script.as_ref().filter(|_| !name.starts_with("CARGO_") && name != "OUT_DIR");
    let from_script = script.map(Script::output).transpose()?.and_then(|it| it.env.get(name));
    Ok(from_script.or(krate.env.get(name)).cloned())
}

pub(crate) fn unset(name: &str, krate: &Crate) -> Error {
    let package = &krate.package;
    if name == "OUT_DIR" {
        Error::new(format!("`{package}` needs what its build script writes to `OUT_DIR`"))
            .note("a judge runs no build script")
            .help("save the generated file among the crate's sources, and include it from there")
    } else {
        Error::new(format!("`{package}` reads the variable `{name}`, which a judge does not set"))
            .help("write its value into the source")
    }
}
