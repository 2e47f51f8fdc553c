//! Adding snippets to a file that may have some of them.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::atomic;
use crate::error::{Error, Result};
use crate::pipeline::with_stack;
use crate::text::{Source, Text, read_bytes};

/// Appends to the file at `path` those of the crates called `names`, and of their dependencies,
/// for which it has no module at its top level. Returns their names.
///
/// The file is created if need be. What it holds stays, byte for byte.
///
/// # Errors
///
/// If there is no crate by one of the names, or the file's brackets or quotes do not match.
pub fn insert(names: &[String], path: &Path) -> Result<Vec<String>> {
    let mut modules = super::modules(names)?;
    let is_missing = fs::metadata(path).is_err_and(|error| error.kind() == ErrorKind::NotFound);
    let old = if is_missing { Vec::new() } else { read_bytes(path)? };
    let source = with_stack(|| Ok(Source::lex_for_parsing(Text::of_file(path, &old)?)?.0))?;
    let declares = |name: &str| {
        source
            .trees(0..source.len())
            .any(|at| source.get(at) == "mod" && source.name(at + 1) == name)
    };
    modules.retain(|module| !declares(&module.name));
    if modules.is_empty() {
        return Ok(Vec::new());
    }
    let old = String::from_utf8_lossy(&old);
    let separator = match source.text.content.as_str() {
        "" => "",
        text if text.ends_with("\n\n") => "",
        text if text.ends_with('\n') => "\n",
        _ => "\n\n",
    };
    let added = atomic::with_line_ends_of(&old, separator.to_owned() + &super::joined(&modules));
    atomic::write(path, (old + added.as_str()).as_bytes())
        .map_err(|error| Error::io("write", path, &error))?;
    Ok(modules.into_iter().map(|module| module.name).collect())
}
