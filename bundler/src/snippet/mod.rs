//! sente's crates as text to paste.

mod export;
mod insert;

use std::ops::Range;

pub use export::{Editor, export};
pub use insert::insert;

use crate::error::{Error, Result};
use crate::link::Layout;
use crate::pipeline::{Pipeline, with_stack};
use crate::project::{Project, SOLUTION};
use crate::prune::Keep;
use crate::render::Rendered;
use crate::sources::Rewritten;
use crate::text::Builder;
use crate::{catalog, suggest};

/// A solution uses only a part of what it pastes.
const UNUSED: &str = "#[allow(dead_code, unused_imports, unused_macros)]";

/// The crates called `names` and their dependencies, each once, as modules for the root of a file.
///
/// # Errors
///
/// If there is no crate by one of the names.
pub fn snippet(names: &[String]) -> Result<String> {
    Ok(joined(&modules(names)?))
}

/// A crate as a module.
struct Module {
    name: String,
    text: String,
}

fn modules(names: &[String]) -> Result<Vec<Module>> {
    let import = |name: &String| Ok(format!("use {} as _;", find(name)?.library));
    let imports = names.iter().map(import).collect::<Result<String>>()?;
    with_stack(|| {
        let project = Project::of_carried_crates();
        let solution =
            Rewritten::from([(SOLUTION, (Builder::from(imports).finish(), project.edition))]);
        let draft = Pipeline::new(&project, &solution, Keep::Everything)?.draft(Layout::Snippet)?;
        let Rendered { text, libraries } = draft.rendered;
        let module = |(id, bytes): (_, Range<usize>)| Module {
            name: project[id].name.clone(),
            text: format!("{UNUSED}\n{}\n", text.content[bytes].trim_matches('\n')),
        };
        Ok(libraries.into_iter().map(module).collect())
    })
}

fn joined(modules: &[Module]) -> String {
    modules.iter().map(|module| module.text.as_str()).collect::<Vec<_>>().join("\n")
}

fn find(name: &str) -> Result<&'static catalog::Crate> {
    catalog::find(name).ok_or_else(|| {
        let names = catalog::crates().iter().map(|krate| krate.name);
        let found = || catalog::search(&[name.to_owned()]).first().map(|krate| krate.name);
        let help = match suggest::nearest(name, names).or_else(found) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "`sente snippet --list` lists them".to_owned(),
        };
        Error::new(format!("there is no snippet called `{name}`")).help(help)
    })
}
