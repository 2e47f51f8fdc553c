//! Adding snippets to a file that may have some of them.
//!
//! No byte that the user wrote is changed or lost, inside a pasted module or out. If a request
//! cannot be met without that, nothing is written.

mod contents;
mod copies;
mod file;
mod graft;
mod imports;
mod paths;
mod plan;
mod uses;

use std::path::Path;

use self::copies::read_pasted;
use self::file::{File, FileEdit};
use self::plan::Plan;
use self::uses::Uses;
use super::library::Library;
use crate::base::error::Result;
use crate::host::threads::with_stack;
use crate::stages::project::Project;

/// Adds to the file at `path` what it lacks of the crates and items called `names`, and of what
/// they need. Returns the names of the modules that it added or changed.
///
/// The file is created if need be. Outside its pasted modules, it need not parse.
///
/// # Errors
///
/// If there is nothing by one of the names, the file's brackets or quotes do not match, or
/// something that the user wrote is in the way.
pub fn insert(names: &[String], path: &Path) -> Result<Vec<String>> {
    with_stack(|| {
        let (project, file) = (Project::of_catalog(), File::read_or_new(path)?);
        let library = Library::of(&project, names.iter().map(String::as_str).chain(file.words()))?;
        let pasted = read_pasted(&project, &file)?;
        let own = Uses::of(&project, &file.own_code()).ok();
        let mut plan = Plan::new(&library, &file, own.as_ref(), &pasted)?;
        for name in names {
            plan.add_named(library.find(name)?);
        }
        let (edits, changed) = plan.edits()?;
        save(&file, edits, changed)
    })
}

/// Adds to the file at `path` the items that it refers to and lacks, and merges the modules that
/// are pasted twice. Returns the names of the modules that it added or changed.
///
/// # Errors
///
/// If the file does not parse or names an item that no crate has, or something that the user wrote
/// is in the way.
pub fn top_up(path: &Path) -> Result<Vec<String>> {
    with_stack(|| {
        let (project, file) = (Project::of_catalog(), File::read(path)?);
        let own = Uses::of(&project, &file.own_code())?;
        own.check_paths(&file)?;
        let (library, pasted) = (
            Library::of(&project, file.words().chain(own.crates()))?,
            read_pasted(&project, &file)?,
        );
        let mut plan = Plan::new(&library, &file, Some(&own), &pasted)?;
        plan.add_used(&own);
        let (mut edits, mut changed) = plan.edits()?;
        for (name, import) in [own.imports(&file)?, pasted.imports(&file)?].concat() {
            changed.push(name);
            edits.push(import);
        }
        save(&file, edits, changed)
    })
}

/// The names of the modules in the file at `path` that are known to be from an earlier release.
/// They stay as they are until the file needs something that they lack.
///
/// # Errors
///
/// If the file cannot be read, or its brackets or quotes do not match.
pub fn outdated(path: &Path) -> Result<Vec<String>> {
    with_stack(|| {
        let file = File::read_or_new(path)?;
        let old = file.pasted.iter().filter(|it| it.is_unsigned(&file.source));
        Ok(old.map(|it| it.krate.library.to_owned()).collect())
    })
}

fn save(file: &File<'_>, edits: Vec<FileEdit>, mut changed: Vec<String>) -> Result<Vec<String>> {
    if !edits.is_empty() {
        file.save(edits)?;
    }
    changed.sort_unstable();
    changed.dedup();
    Ok(changed)
}
