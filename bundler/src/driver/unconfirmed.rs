//! What a bundle that was made without the compiler takes on trust.

use super::migrate;
use crate::stages::project::{CrateId, SOLUTION};
use crate::stages::prune::Selection;
use crate::stages::sources::{Kind, Program};

/// A note that names the crates whose code may mean something else as a part of the bundle.
pub(super) fn note(program: &Program<'_>, selection: &Selection) -> Option<String> {
    let foreign = migrate::foreign(program, selection);
    let is_without_std = |krate: CrateId| {
        let items = program[program.roots[&krate]].children.iter().map(|&id| &program[id]);
        let mut attributes = items.filter(|item| matches!(item.kind, Kind::Attribute));
        krate != SOLUTION
            && attributes.any(|it| it.own_tokens().any(|at| it.source().get(at) == "no_std"))
    };
    let changes = selection.crates(program).into_iter().filter_map(|krate| {
        let package = &program.project[krate].package;
        if foreign.contains(&krate) {
            Some(format!("`{package}` means the same in edition {}", program.project.edition))
        } else {
            is_without_std(krate).then(|| format!("`{package}` means the same with `std`"))
        }
    });
    let changes = changes.collect::<Vec<_>>().join(", or that ");
    (!changes.is_empty()).then(|| format!("with `--no-check`, nothing confirms that {changes}"))
}
