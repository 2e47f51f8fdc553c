//! Where in the page a name or a file's path leads.

use std::collections::BTreeMap;
use std::iter;

use super::documents;
use crate::snippet::library::Library;
use crate::snippet::reference::Entry;

/// The anchor of each crate, item and member under each of its paths.
///
/// Those that the page leaves out are here with no anchor, so that a name for one of them is not
/// taken for another item of that name.
pub(super) struct Links(BTreeMap<String, Option<String>>);

impl Links {
    pub fn new(library: &Library<'_>, all: &[Entry], shown: &[&Entry]) -> Self {
        let mut anchors = BTreeMap::new();
        for export in library.exports.iter().filter(|it| !it.is_hidden) {
            let Some(entry) = all.iter().find(|it| it.item == export.item) else { continue };
            let is_shown = shown.iter().any(|it| it.item == entry.item);
            let members = entry.members.iter().map(|member| format!("::{}", member.name));
            for tail in iter::once(String::new()).chain(members) {
                let anchor = is_shown.then(|| format!("{}{tail}", entry.name));
                anchors.insert(format!("{}{tail}", export.path), anchor);
            }
        }
        Self(anchors)
    }

    /// Whether the library has anything inside `path`, be it in the page or not.
    pub fn has_items(&self, path: &str) -> bool {
        self.paths_in(path).next().is_some()
    }

    /// The anchor of what is at the full `path`.
    pub fn at(&self, path: &str) -> Option<&str> {
        self.0.get(path)?.as_deref()
    }

    /// The anchor of what `code`, such as `Game::new(rules)`, names in a text about `scope`.
    pub fn named(&self, code: &str, scope: &str) -> Option<&str> {
        let name = leading_path(code)?;
        if ancestors(scope).last() == Some(&name) {
            return self.at(&name);
        }
        match ancestors(scope).map(|it| self.meanings(&name, it)).find(|it| !it.is_empty()) {
            Some(paths) => self.at(paths[0]).filter(|_| paths.len() == 1),
            None => self.at(&name),
        }
    }

    /// The anchor of the `target` of a link in the docs of the item at `path`, or of its members.
    pub fn intra_doc(&self, target: &str, path: &str) -> Option<&str> {
        let target = target.trim_matches('`');
        let name = leading_path(target.split_once('@').map_or(target, |(_, name)| name))?;
        let outer = |at| ancestors(path).nth(at).unwrap_or(path);
        let (scope, name) = match name.split_once("::") {
            Some(("Self", name)) => return self.at(&format!("{path}::{name}")),
            Some(("crate", name)) => (ancestors(path).last()?, name),
            Some(("super" | "self", name)) => (outer(1), name),
            // In the docs of a type, a bare name is never one of its members, which would need
            // `Self::`. So the search starts in the module around it.
            _ => (outer(usize::from(is_type(path))), &*name),
        };
        let mut paths = ancestors(scope).map(|it| format!("{it}::{name}")).chain([name.to_owned()]);
        self.at(&paths.find(|path| self.0.contains_key(path))?)
    }

    /// The path of `name` in `scope`, or else of everything by that name deeper inside it.
    fn meanings(&self, name: &str, scope: &str) -> Vec<&str> {
        let tail = format!("::{name}");
        match self.0.get_key_value(&format!("{scope}{tail}")) {
            Some((path, _)) => vec![path],
            None => self.paths_in(scope).filter(|path| path.ends_with(&tail)).collect(),
        }
    }

    fn paths_in(&self, scope: &str) -> impl Iterator<Item = &str> + use<'_> {
        let head = format!("{scope}::");
        let paths = self.0.range(head.clone()..).map(|(path, _)| path.as_str());
        paths.take_while(move |path| path.starts_with(&head))
    }
}

/// The anchor of the guide or solution that a guide's link to `url` means.
pub(super) fn document(url: &str) -> Option<String> {
    let file = url.split('#').next()?;
    let path = file.strip_prefix("../").map_or_else(|| format!("docs/{file}"), str::to_owned);
    documents::all().find(|it| it.path == path).map(|it| it.id())
}

/// Whether `path` is `outer`, or leads through it.
pub(super) fn is_within(path: &str, outer: &str) -> bool {
    ancestors(path).any(|it| it == outer)
}

/// `path`, and then each path that it leads through.
pub(super) fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    iter::successors(Some(path), |path| Some(path.rsplit_once("::")?.0))
}

fn is_type(path: &str) -> bool {
    path.rsplit("::").next().is_some_and(|name| name.starts_with(char::is_uppercase))
}

/// The path in `code`, if that is no more than a path with its arguments. `game-dp` is `game_dp`.
fn leading_path(code: &str) -> Option<String> {
    let path = code.split(['(', '<']).next()?;
    let is_path = path.chars().all(|c| c.is_alphanumeric() || "_-:".contains(c));
    is_path.then(|| path.replace('-', "_"))
}
