//! Inlining the files of `include!`, and those of modules that are declared inside functions.

use std::ops::Range;

use super::context::Contexts;
use super::{Program, attribute, builtin};
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Edits};
use crate::base::tokens::Source;
use crate::host::files::source_text;
use crate::stages::project::{self, CrateId};

/// How deep `include!` and `cfg_attr` may nest, and how large a text `include!` may make.
pub(super) const ROUND_LIMIT: usize = 64;
const INCLUDE_LIMIT: usize = 32 << 20;

pub(super) fn too_deep() -> Error {
    Error::in_code("`include!` goes on without end, or past the limit")
        .note(format!("the limit is {ROUND_LIMIT} levels and {} MiB", INCLUDE_LIMIT >> 20))
}

/// The edits that replace each `include!` by its file. A call that cannot be replaced is left as it
/// is, and is refused later if the solution uses that code.
pub(super) fn includes(
    program: &mut Program<'_>,
    krate: CrateId,
    source: &Source,
    items: &[usize],
) -> Result<Edits> {
    let mut edits = Edits::new();
    let mut calls = (0..source.len()).filter_map(|at| builtin::BuiltinCall::at(source, at));
    let Some(first) = calls.find(|call| call.name == "include") else { return Ok(edits) };
    let contexts = Contexts::of(source, 0..source.len());
    let mut size = source.text.content.len();
    for call in [first].into_iter().chain(calls).filter(|call| call.name == "include") {
        let (start, end) = (call.tokens.start, call.tokens.end);
        let context = contexts.at(start);
        let may_be_item = matches!(source.before(start, 1), ";" | "{" | "}" | "]");
        let site = source.place(call.tokens.clone());
        if context.in_definition || context.in_stringify || context.in_arguments && may_be_item {
            continue;
        }
        let Ok(path) = call.included_path(source, &program.project[krate], site.as_ref()) else {
            continue;
        };
        let Ok(bytes) = project::read(&path) else { continue };
        size += bytes.len();
        if size > INCLUDE_LIMIT {
            return Err(too_deep().at(site));
        }
        let file = source_text(&path, &bytes)?;
        program.files.push(path);
        let is_item = items.contains(&start);
        let mut contents = Builder::from(if is_item { "" } else { "(" });
        contents.copy(&file, 0..file.content.len());
        contents.push(if is_item { "\n" } else { "\n)" });
        let end = end + usize::from(is_item && source.get(end) == ";");
        edits.push((source.extent(start..end), contents));
    }
    Ok(edits)
}

/// The edits that turn each `mod name;` of `modules` into `mod name { ... }`. They lie inside
/// functions, where Rust requires a `#[path]`.
pub(super) fn module_files(
    program: &mut Program<'_>,
    source: &Source,
    modules: &[Range<usize>],
) -> Result<Edits> {
    let mut edits = Edits::new();
    for module in modules {
        let attribute = attribute::outer(source, module.start).find(|it| it.name(source) == "path");
        let Some((attribute, place)) = attribute.zip(source.place(module.clone())) else {
            continue;
        };
        let Some(name) = attribute.string(source) else { continue };
        let path = place.path().with_file_name("").join(name);
        let Ok(bytes) = project::read(&path) else { continue };
        let file = source_text(&path, &bytes)?;
        program.files.push(path);
        let mut body = Builder::from(" {\n");
        body.copy(&file, 0..file.content.len());
        body.push("\n}");
        edits.push((source.extent(attribute.tokens), Builder::default()));
        edits.push((source.bytes(module.end - 1), body));
    }
    Ok(edits)
}
