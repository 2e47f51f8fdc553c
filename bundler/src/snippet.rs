//! sente's crates as text to paste.

use crate::error::{Error, Result};
use crate::link::Layout;
use crate::pipeline::{Pipeline, with_stack};
use crate::project::{Project, SOLUTION};
use crate::prune::Keep;
use crate::sources::Rewritten;
use crate::text::Builder;
use crate::{catalog, suggest};

/// The crates called `names` and their dependencies, each once, as modules for the root of a file.
///
/// # Errors
///
/// If there is no crate by one of the names.
pub fn snippet(names: &[String]) -> Result<String> {
    let import = |name: &String| Ok(format!("use {} as _;", find(name)?.library));
    let imports = names.iter().map(import).collect::<Result<String>>()?;
    with_stack(|| {
        let project = Project::of_carried_crates();
        let solution =
            Rewritten::from([(SOLUTION, (Builder::from(imports).finish(), project.edition))]);
        let draft = Pipeline::new(&project, &solution, Keep::Everything)?.draft(Layout::Snippet)?;
        Ok(draft.rendered.text.content.clone())
    })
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
