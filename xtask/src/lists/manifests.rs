//! The manifests that depend on every crate, and the one that names every problem.

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Value, value};

use crate::repository::Repository;

pub fn of_problems(repository: &Repository, old: &str) -> Result<String> {
    let mut manifest: DocumentMut = old.parse()?;
    let mut binaries = Array::new();
    for id in repository.problems.iter().map(|problem| &problem.id) {
        let path = format!("{id}/main.rs");
        let fields = [
            ("name", Value::from(id)),
            ("path", path.into()),
            ("test", false.into()),
            ("bench", false.into()),
        ];
        binaries.push_formatted(Value::from_iter(fields).decorated("\n    ", ""));
    }
    binaries.set_trailing_comma(true);
    binaries.set_trailing("\n");
    manifest["bin"] = value(binaries);
    with_every_crate(manifest, "dependencies", repository)
}

pub fn of_tests(repository: &Repository, old: &str) -> Result<String> {
    with_every_crate(old.parse()?, "dev-dependencies", repository)
}

fn with_every_crate(
    mut manifest: DocumentMut,
    section: &str,
    repository: &Repository,
) -> Result<String> {
    let table = manifest.get_mut(section).and_then(|it| it.as_table_mut());
    let table = table.with_context(|| format!("there is no [{section}]"))?;
    table.retain(|package, _| !package.starts_with("sente-"));
    for name in repository.crates.iter().map(|krate| &krate.name) {
        let source = InlineTable::from_iter([("path", format!("../crates/{name}"))]);
        table.insert(&format!("sente-{name}"), value(source));
    }
    table.sort_values();
    Ok(manifest.to_string())
}
