//! A difference between a bundle and its project, in words.

use super::Originals;
use super::compare::Difference;
use super::ir::{Symbol, without_paths};
use crate::base::error::Error;
use crate::base::text::Place;
use crate::driver::migrate;
use crate::host::rustc::Diagnostics;
use crate::stages::project::Project;

/// The refusal for `difference`, which is at `place`.
pub(super) fn of(
    project: &Project,
    originals: &Originals<'_>,
    place: Option<Place>,
    difference: &Difference<'_>,
) -> Error {
    let id = originals.crate_at(place.as_ref());
    let message = format!("the bundle would behave differently from `{}`", project[id].package);
    let mut error = Error::new(message).label(place, "this compiles to something else", true);
    if let Some(cause) = cause(difference) {
        error = error.note(cause);
    }
    // A macro brings the edition of its own crate into that of its caller.
    let mut foreign: Vec<_> = originals.editions().filter(|it| it.1 != project.edition).collect();
    if foreign.iter().any(|it| it.0 == id) {
        foreign.retain(|it| it.0 == id);
    }
    for &(id, edition) in foreign.iter().take(3) {
        error = error.note(migrate::mismatch(project, id, edition));
    }
    match foreign[..] {
        [(_, edition)] => error.help(migrate::way_out(edition)),
        _ if originals.has_macros() && difference.spot.is_some() => error.help(
            "a procedural macro has to give the same output each time and place that it runs",
        ),
        _ if difference.spot.is_some() => {
            error.help("write the value out, if it comes from a `cfg`, an `env!` or a `stringify!`")
        }
        _ => error.help("spell out the type, or the path of the function, that is meant here"),
    }
}

/// A note on a foreign function that is declared in two ways. In one crate, LLVM keeps only one of
/// the declarations, which the comparison does not see.
pub(super) fn clash(diagnostics: &Diagnostics) -> Option<String> {
    let (_, lint) = diagnostics.lints().find(|it| it.0 == "clashing_extern_declarations")?;
    Some(format!("{}; in one file, one signature may be taken for both", lint.message))
}

fn cause(difference: &Difference<'_>) -> Option<String> {
    let name = |symbol: Symbol<'_>| symbol.name().replace("moved_bundle::", "");
    let dropped = difference.symbols.into_iter().flatten().find(|it| it.is_drop_glue());
    let [theirs, ours] = difference.symbols.map(|it| it.map(name).filter(|it| it.contains("::")));
    Some(match (dropped, theirs, ours) {
        (Some(glue), ..) => {
            let name = without_paths(&glue.name());
            let dropped = name.split_once('<')?.1.strip_suffix('>')?;
            format!("the two differ in when a temporary or a borrow ends, here a `{dropped}`")
        }
        (_, Some(theirs), Some(ours)) if without_paths(&theirs) != without_paths(&ours) => {
            format!("the project has `{theirs}` where the bundle has `{ours}`")
        }
        (_, Some(theirs), Some(_)) => format!("the difference is in `{theirs}`"),
        (_, None, None) if difference.symbols[1].is_some() => {
            "a constant has another value, or belongs to other code".to_owned()
        }
        _ => format!("the bundle lacks `{}`", name(difference.symbols[0]?)),
    })
}
