//! What the page shows of a crate or an item.

use std::collections::BTreeSet;

use super::html::Html;
use super::markdown::Renderer;
use super::pastes;
use crate::snippet::reference::{self, Entry};

pub(super) struct Article {
    /// Its name for `sente snippet`, and its anchor.
    pub name: String,
    pub krate: &'static str,
    pub words: String,
    pub summary: Html,
    pub signature: Html,
    pub docs: Html,
    pub members: Vec<Member>,
    pub parent: Option<Parent>,
    /// The size of its paste in bytes.
    pub size: usize,
    /// The top-level modules of its paste.
    pub modules: Vec<CrateLink>,
}

pub(super) struct Member {
    /// `None` if an earlier member has the same name.
    pub id: Option<String>,
    /// The header of its impl, where that differs from the last member's.
    pub header: Html,
    pub signature: Html,
    pub docs: Html,
}

/// The crate or module around an item. Its docs often give the constraints and the complexity.
pub(super) struct Parent {
    pub name: String,
    /// Empty if it has an article of its own, from which the script takes them.
    pub docs: Html,
}

/// The name of a crate, which links to it if it is in the page.
pub(super) struct CrateLink {
    pub name: String,
    pub anchor: Option<String>,
}

impl Article {
    pub fn of(entry: &Entry, paste: &str, all: &[Entry], renderer: &Renderer<'_>) -> Self {
        let outer = entry.path.rsplit_once("::").map(|(outer, _)| outer);
        let parent = all.iter().find(|it| Some(&*it.path) == outer);
        Self {
            name: entry.name.clone(),
            krate: entry.krate.name,
            words: entry.words.clone(),
            summary: renderer.line(&entry.summary),
            signature: renderer.highlighter.block(&entry.declaration.signature),
            docs: renderer.docs(&entry.declaration.docs, &entry.path),
            members: members(entry, renderer),
            parent: parent.map(|it| Parent::of(it, renderer)),
            size: paste.len(),
            modules: pastes::modules(paste).map(|name| CrateLink::of(name, renderer)).collect(),
        }
    }

    /// The size of its paste at a glance, such as `1.2 kB`.
    pub fn kilobytes(&self) -> String {
        format!("{:.1} kB", self.size as f64 / 1000.0)
    }
}

fn members(entry: &Entry, renderer: &Renderer<'_>) -> Vec<Member> {
    let (mut members, mut names, mut last_header) = (Vec::new(), BTreeSet::new(), "");
    for reference::Member { name, header, declaration } in &entry.members {
        members.push(Member {
            id: names.insert(name).then(|| format!("{}::{name}", entry.name)),
            header: renderer.highlighter.block(if header == last_header { "" } else { header }),
            signature: renderer.highlighter.block(&declaration.signature),
            docs: renderer.docs(&declaration.docs, &entry.path),
        });
        last_header = header;
    }
    members
}

impl Parent {
    fn of(entry: &Entry, renderer: &Renderer<'_>) -> Self {
        let is_shown = renderer.links.at(&entry.path).is_some();
        let docs = if is_shown { "" } else { &entry.declaration.docs };
        Self { name: entry.name.clone(), docs: renderer.docs(docs, &entry.path) }
    }
}

impl CrateLink {
    pub fn of(library: &str, renderer: &Renderer<'_>) -> Self {
        Self { name: library.to_owned(), anchor: renderer.links.at(library).map(str::to_owned) }
    }
}
