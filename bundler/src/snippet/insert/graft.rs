//! Adding items to a pasted module that the user has edited, by insertions only.

use std::collections::BTreeMap;

use super::contents::Contents;
use super::file::{File, FileEdit};
use crate::base::error::{Error, Result};
use crate::stages::sources::path::Binds;
use crate::stages::sources::{ItemId, Kind};

/// The edits that give the module `old` of `file` each item of `new` that it lacks.
///
/// # Errors
///
/// If `old` lacks an item, and its code for some other item differs from that of `new`. The added
/// items might not work with that version.
pub(super) fn graft(
    file: &File<'_>,
    name: &str,
    old: &Contents<'_>,
    new: &Contents<'_>,
) -> Result<Vec<FileEdit>> {
    let lacking: Vec<_> = new.items().filter(|&id| old.counterpart(new, id).is_none()).collect();
    // A module from an older release may define a type that has since moved to another crate. The
    // file would then have two distinct types of that name.
    let has_moved = |&id: &ItemId| match &new.program[id].kind {
        Kind::Import(it) => {
            new.program[id].source().get(it.path.start) == "crate" && old.has_variant_of(new, id)
        }
        _ => false,
    };
    let Some(first) = lacking.first().copied().or_else(|| new.items().find(has_moved)) else {
        return Ok(Vec::new());
    };
    if let Some(changed) = new.items().find(|&id| old.has_variant_of(new, id)) {
        let example = lacking
            .iter()
            .find(|&&id| matches!(new.program[id].kind, Kind::Value | Kind::Member { .. }));
        let (example, described) =
            (new.describe(*example.unwrap_or(&first)), new.describe(changed));
        let place = old.counterpart(new, changed).and_then(|id| old.program[id].place());
        return Err(Error::new(format!(
            "cannot bring today's `{example}` into `mod {name}`, which was edited"
        ))
        .label(place, &format!("this differs from today's `{described}`"), true)
        .help("move your changes out of the module, delete it, and run this again"));
    }
    let mut additions = BTreeMap::<ItemId, String>::new();
    for id in lacking {
        let item = &new.program[id];
        let parent =
            if matches!(item.kind, Kind::Import(_)) { Some(item.module) } else { item.parent };
        // An item whose parent is lacking too comes with that.
        if let Some(parent) = parent.and_then(|parent| old.counterpart(new, parent)) {
            *additions.entry(parent).or_default() += &lines(new, id);
        }
    }
    let edit = |(parent, lines): (ItemId, String)| {
        let (item, end) = (&old.program[parent], old.program[parent].span.tokens.end);
        let brace = item.source().place(end - 1..end).filter(|_| !item.is_file());
        let error = || {
            Error::new(format!("cannot add to `mod {name}`, a part of which is in another file"))
        };
        Ok(file.adding_before(brace.ok_or_else(error)?.range().start, lines))
    };
    additions.into_iter().map(edit).collect()
}

/// The item `id` with its comments, after a line break.
fn lines(module: &Contents<'_>, id: ItemId) -> String {
    let (item, source) = (&module.program[id], module.program[id].source());
    let (Kind::Import(import), Some(declaration)) = (&item.kind, item.parent) else {
        let start = source.gap(item.span.tokens.start).start;
        let text = &source.text.content[start..source.extent(item.span.tokens.clone()).end];
        return format!("\n\n{}", text.trim_start_matches('\n'));
    };
    // The import gets a `use` of its own, since the module may already have the other imports of
    // its declaration.
    let start = module.program[declaration].span.tokens.start;
    let indent = source.text.content[source.gap(start)].rsplit('\n').next().unwrap_or_default();
    let keyword = source.slice(start..import.path.start);
    let path = import.path.names(source).join("::");
    let binding = match import.binds {
        Binds::Name(at) if import.path.segments.last() == Some(&at) => String::new(),
        Binds::Name(at) => format!(" as {}", source.get(at)),
        Binds::Glob => "::*".to_owned(),
        Binds::Nothing => " as _".to_owned(),
    };
    format!("\n{indent}{keyword} {path}{binding};")
}
