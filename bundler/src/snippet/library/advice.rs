//! What to try in place of a mistyped crate or item.

use super::{Export, Library, with_library};
use crate::base::suggest;
use crate::catalog;

pub(in crate::snippet) fn advice(path: &str) -> String {
    let krate = path.split("::").next().and_then(catalog::find);
    let phrase = path.replace(['_', '-'], " ");
    let by_phrase = catalog::crates().iter().find(|it| it.search.contains(&phrase.as_str()));
    let by_topic = catalog::search(&[phrase]).first().map(|krate| krate.name);
    let path = &Vec::from_iter(path.split([':', '.', '/']).filter(|it| !it.is_empty())).join("::");
    let nearest = with_library(|library| Ok(nearest(library, path).map(str::to_owned)));
    let nearest = nearest.ok().flatten();
    // A technique's usual name is no slip for an item that is spelled somewhat like it.
    let namesake = nearest.as_deref().filter(|it| split(it).1 == path);
    match namesake.or(by_phrase.map(|it| it.name)).or(nearest.as_deref()).or(by_topic) {
        Some(path) => format!("did you mean `{}`?", catalog::find(path).map_or(path, |it| it.name)),
        None => {
            let word = krate.map_or(String::new(), |krate| format!(" {}", krate.name));
            format!("`sente snippet --list{word}` lists them")
        }
    }
}

/// The real path that is nearest to `path`: in the nearest module, or else anywhere.
fn nearest<'l>(library: &'l Library<'_>, path: &str) -> Option<&'l str> {
    let (parent, name) = split(path);
    let parent = match library.at(parent) {
        None if !parent.is_empty() => nearest(library, parent),
        _ => Some(parent),
    };
    let among = |is_candidate: &dyn Fn(&Export) -> bool| {
        let paths = || {
            let candidates = library.exports.iter().filter(|it| !it.is_hidden && is_candidate(it));
            candidates.map(|export| export.path.as_str())
        };
        // Of a type and a function whose names differ only in case, such as `Grid` and `grid`,
        // prefer the one that starts in the same case as the mistyped name.
        let mut names: Vec<_> = paths().map(|path| split(path).1).collect();
        let is_type = |name: &str| name.starts_with(char::is_uppercase);
        names.sort_by_key(|it| is_type(it) != is_type(name));
        let nearest = suggest::nearest(name, names)?;
        paths().find(|path| split(path).1 == nearest)
    };
    let is_beside = |it: &Export| Some(split(&it.path).0) == parent;
    let is_namesake = |it: &Export| library.is_at_home(it) && split(&it.path).1 == name;
    let is_owner =
        |it: &&str| library.at(it).is_some_and(|it| !library.members(it.item).is_empty());
    among(&|it| is_beside(it) && split(&it.path).1.eq_ignore_ascii_case(name))
        .or_else(|| among(&is_namesake))
        .or_else(|| among(&is_beside))
        .or_else(|| Some(library.at(parent.filter(is_owner)?)?.path.as_str()))
        .or_else(|| among(&|it| library.is_at_home(it) && it.route.len() > 1))
}

/// All but the last segment of `path`, and the last.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once("::").unwrap_or(("", path))
}
