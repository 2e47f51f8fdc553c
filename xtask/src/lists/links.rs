//! The symbolic links through which `cargo package` puts the crates, guides and solutions into the
//! tool's archive. `bundler/build.rs` says why it needs them.
//!
//! Git makes and deletes them, which also stages them. Where links are off, as is usual on Windows,
//! Git then writes a plain file that holds the target, and still commits a link.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{Content, Update};
use crate::repository::{Repository, names_in};

const FOLDER: &str = "bundler/packaged";

pub fn updates(shell: &Shell, repository: &Repository) -> Result<Vec<Update>> {
    let (wanted, found) = (wanted(repository), found(shell, FOLDER)?);
    let extra = found.keys().filter(|&path| !wanted.contains_key(path));
    let extra = extra.map(|path| Update { path: path.clone(), content: Content::Nothing });
    let missing = wanted.iter().filter(|&(path, target)| found.get(path) != Some(target));
    let missing = missing.map(|(path, target)| Update {
        path: path.clone(),
        content: Content::Link(target.clone()),
    });
    Ok(extra.chain(missing).collect())
}

/// The target of each link, by the link's path.
fn wanted(Repository { crates, problems, guides }: &Repository) -> BTreeMap<String, String> {
    let mut targets = Vec::new();
    for folder in crates.iter().map(|krate| format!("crates/{}", krate.name)) {
        targets.extend([format!("{folder}/Cargo.toml"), format!("{folder}/src")]);
    }
    targets.extend(problems.iter().map(|problem| format!("problems/{}", problem.id)));
    targets.extend(guides.iter().map(|guide| format!("docs/{guide}")));
    let link = |target: String| {
        let path = format!("{FOLDER}/{}", target.replace("Cargo.toml", "manifest.toml"));
        let to_root = "../".repeat(path.matches('/').count());
        (path, to_root + &target)
    };
    targets.into_iter().map(link).collect()
}

/// The same for the links that are below `folder`, or the plain files that stand for them.
fn found(shell: &Shell, folder: &str) -> Result<BTreeMap<String, String>> {
    let mut links = BTreeMap::new();
    for name in names_in(shell, folder)?.iter().filter(|name| !name.starts_with('.')) {
        let path = format!("{folder}/{name}");
        let full = shell.current_dir().join(&path);
        if full.is_symlink() {
            links.insert(path, fs::read_link(full)?.to_string_lossy().replace('\\', "/"));
        } else if full.is_dir() {
            links.extend(found(shell, &path)?);
        } else {
            links.insert(path, String::from_utf8_lossy(&shell.read_binary_file(full)?).into());
        }
    }
    Ok(links)
}

pub fn create(shell: &Shell, path: &str, target: &str) -> Result<()> {
    let blob = cmd!(shell, "git hash-object -w --stdin").stdin(target).read()?;
    // 120000 is Git's mode for a symbolic link.
    cmd!(shell, "git update-index --add --replace --cacheinfo 120000,{blob},{path}")
        .quiet()
        .run()?;
    Ok(cmd!(shell, "git checkout-index --force --index {path}").quiet().run()?)
}

pub fn delete(shell: &Shell, path: &str) -> Result<()> {
    // Git deletes only what it tracks. It also removes the folders that become empty.
    cmd!(shell, "git add --force {path}").quiet().run()?;
    Ok(cmd!(shell, "git rm --force --quiet {path}").quiet().run()?)
}
