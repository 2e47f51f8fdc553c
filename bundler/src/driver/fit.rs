//! Making a bundle fit its judge's limit, at the least cost to its readers.
//!
//! Libraries are minified before the solution is, because some contests forbid a solution that is
//! hard to read.

use std::ops::Range;
use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Text};
use crate::stages::project::{Project, SOLUTION};
use crate::stages::render::{Rendered, minify, minify_parts};

/// The size up to which code leaves room under the judge's limit for licence notices.
pub(crate) fn comfortable_size(project: &Project) -> Option<usize> {
    project.judge?.source_limit.map(|limit| limit - limit / 16)
}

/// The size of `text` once it is minified.
pub(super) fn least_size(text: &Arc<Text>) -> usize {
    minify(text).map_or(text.content.len(), |minified| minified.content.len())
}

/// The text of `rendered`, to which `extra` bytes will be added, and a note if it had to change.
pub(crate) fn fit(
    project: &Project,
    rendered: &Rendered,
    extra: usize,
    wants_minified: bool,
) -> Result<(Arc<Text>, Option<String>)> {
    let size = |text: &Text| text.content.len() + extra;
    let first = if wants_minified { minify(&rendered.text)? } else { Arc::clone(&rendered.text) };
    let limit = project.judge.and_then(|judge| Some((&judge.name, judge.source_limit?)));
    let Some((judge, limit)) = limit.filter(|&(_, limit)| size(&first) > limit) else {
        return Ok((first, None));
    };
    let note = |what: &str| {
        let size = size(&first);
        Some(format!("minified {what}, as {size} bytes are over the {limit} that {judge} takes"))
    };
    let partly = minify_parts(&rendered.text, &rendered.library_code())?;
    if size(&partly) <= limit {
        return Ok((partly, note("the libraries")));
    }
    let wholly = minify(&rendered.text)?;
    let size = size(&wholly);
    if size <= limit {
        return Ok((wholly, note("the whole bundle")));
    }
    let message = format!("even minified, the bundle has {size} bytes, and {judge} takes {limit}");
    Err(with_shares(Error::new(message), project, rendered, size)?)
}

/// Adds to `error` how many of the `size` bytes of the minified bundle each library takes.
fn with_shares(
    mut error: Error,
    project: &Project,
    rendered: &Rendered,
    size: usize,
) -> Result<Error> {
    let size_of = |bytes: &Range<usize>| {
        let text = Builder::from(&rendered.text.content[bytes.clone()]).finish();
        minify(&text).map(|minified| minified.content.len())
    };
    let libraries = rendered.libraries.iter().map(|(id, bytes)| (&project[*id].package, bytes));
    let mut rest = size;
    for (name, bytes) in libraries.chain(rendered.pastes.iter().map(|(name, bytes)| (name, bytes)))
    {
        let share = size_of(bytes)?;
        error = error.note(format!("{share:>7} bytes: {name}"));
        rest = rest.saturating_sub(share);
    }
    Ok(error
        .note(format!("{rest:>7} bytes: {} and licence notices", project[SOLUTION].package))
        .help("use less of the largest crate, or a smaller one in its place"))
}
