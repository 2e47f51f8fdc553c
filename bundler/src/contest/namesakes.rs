//! Names that a workspace's own code has taken, so that a new dependency of that name would break it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use crate::base::tokens::Source;
use crate::host::files::{read_bytes, source_text};

/// Those of `names` that a file below `root` imports from, and may mean something of its own by.
/// Each comes with such a file.
pub(super) fn among<'n>(root: &Path, names: &[&'n str]) -> BTreeMap<&'n str, PathBuf> {
    let is_own = |name: &str| !name.starts_with('.') && name != "target";
    let walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|it| is_own(&it.file_name().to_string_lossy())).flatten();
    let files =
        entries.filter(|it| !names.is_empty() && it.path().extension() == Some("rs".as_ref()));
    let mut taken = BTreeMap::new();
    for path in files.map(walkdir::DirEntry::into_path) {
        // A file that does not lex does not compile either, so nothing can break it.
        let Some(source) = lex(&path) else { continue };
        let ambiguous = names.iter().filter(|name| is_ambiguous(&source, name));
        taken.extend(ambiguous.map(|&name| (name, path.clone())));
    }
    taken
}

fn lex(path: &Path) -> Option<Arc<Source>> {
    Source::lex(source_text(path, &read_bytes(path).ok()?).ok()?).ok()
}

/// rustc rejects an import or a macro's path that starts with the name of a dependency, if a glob or
/// a macro supplies that name too. Before Rust 1.72, any item of that name is enough.
fn is_ambiguous(source: &Source, name: &str) -> bool {
    let tokens = || 0..source.len();
    let imports = || {
        let starts = tokens().filter(|&at| source.get(at) == "use");
        starts.map(|at| at + 1..(at..source.len()).find(|&it| source.get(it) == ";").unwrap_or(at))
    };
    let starts_a_path = |&at: &usize| source.name(at) == name && source.before(at, 1) != "::";
    let is_imported =
        imports().flatten().any(|at| starts_a_path(&at) && source.before(at, 1) != "as")
            || tokens()
                .filter(starts_a_path)
                .any(|at| source.get(at + 1) == "::" && source.get(at + 3) == "!");
    let is_bound =
        tokens().any(|at| source.name(at) == name && matches!(source.before(at, 1), "mod" | "as"));
    let has_glob = imports()
        .any(|mut path| source.get(path.start) != "std" && path.any(|at| source.get(at) == "*"));
    is_imported && (is_bound || has_glob)
}
