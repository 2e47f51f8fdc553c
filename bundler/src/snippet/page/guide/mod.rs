//! A guide, cut into the cases that lead from "my problem looks like this" to a crate.
//!
//! A case is a row of a table of statements, or a section under a third-level heading.

mod relink;

use std::collections::BTreeSet;

use pulldown_cmark::{Event, HeadingLevel, Tag};

use self::relink::relink;
use super::documents::Document;
use super::html::Html;
use super::links::{ancestors, is_within};
use super::markdown::{self, Renderer};
use crate::catalog;

/// The heading of the first column in a table whose rows are cases.
const STATEMENT: &str = "The statement";

pub(super) struct Guide {
    pub id: String,
    pub title: String,
    pub blocks: Vec<Block>,
}

pub(super) enum Block {
    Prose(Html),
    Case(Case),
}

pub(super) struct Case {
    pub id: String,
    pub title: String,
    pub words: String,
    pub body: Html,
    /// The further columns of a row that are not empty: each one's heading and cell.
    pub columns: Vec<(String, Html)>,
    /// The anchors that it links to.
    targets: BTreeSet<String>,
}

impl Guide {
    /// Unless the page `is_whole`, this keeps only the cases that lead to one of its articles.
    pub fn of(document: Document, renderer: &Renderer<'_>, is_whole: bool) -> Self {
        let events = relink(&markdown::parse(document.text), renderer.links);
        let mut elements = elements(&events).peekable();
        let title = elements.next().map(markdown::text).unwrap_or_default();
        let mut guide = Self { id: document.id(), title, blocks: Vec::new() };
        while let Some(element) = elements.next() {
            if level(element) == Some(HeadingLevel::H3) {
                let body = std::iter::from_fn(|| elements.next_if(|it| level(it).is_none()));
                guide.add_case(element, &Vec::from_iter(body).concat(), &[], renderer);
            } else if !guide.add_rows(element, renderer) {
                guide.blocks.push(Block::Prose(renderer.html(element)));
            }
        }
        if !is_whole {
            guide.blocks.retain(|it| matches!(it, Block::Case(case) if !case.crates().is_empty()));
        }
        guide
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Case(case) => Some(case),
            Block::Prose(_) => None,
        })
    }

    /// Adds the rows of `element` if it is a table of statements, and tells whether it is.
    fn add_rows(&mut self, element: &[Event<'_>], renderer: &Renderer<'_>) -> bool {
        let Event::Start(Tag::Table(_)) = element[0] else { return false };
        let mut rows = children(element).map(|row| Vec::from_iter(children(row).map(inside)));
        let headings = Vec::from_iter(rows.next().into_iter().flatten().map(markdown::text));
        if headings.len() < 2 || headings[0] != STATEMENT {
            return false;
        }
        for cells in rows {
            let columns = headings.iter().map(String::as_str).zip(cells.iter().copied()).skip(2);
            let columns = Vec::from_iter(columns.filter(|(_, cell)| !cell.is_empty()));
            self.add_case(cells[0], cells[1], &columns, renderer);
        }
        true
    }

    fn add_case(
        &mut self,
        title: &[Event<'_>],
        body: &[Event<'_>],
        columns: &[(&str, &[Event<'_>])],
        renderer: &Renderer<'_>,
    ) {
        let parts = Vec::from_iter([title, body].into_iter().chain(columns.iter().map(|it| it.1)));
        let targets = parts.iter().copied().flatten().filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. }) => dest_url.strip_prefix('#'),
            _ => None,
        });
        let columns = columns.iter().map(|&(name, cell)| (name.to_owned(), renderer.html(cell)));
        self.blocks.push(Block::Case(Case {
            id: format!("{}/{}", self.id, self.cases().count() + 1),
            title: markdown::text(title),
            words: Vec::from_iter(parts.iter().map(|part| markdown::text(part))).join("\n"),
            body: renderer.html(body),
            columns: columns.collect(),
            targets: targets.map(str::to_owned).collect(),
        }));
    }
}

impl Case {
    /// Whether it links to `anchor`, or to something inside that.
    pub fn leads_to(&self, anchor: &str) -> bool {
        let path = catalog::find(anchor).map_or(anchor, |krate| krate.library);
        self.targets.iter().any(|target| target == anchor || is_within(target, path))
    }

    /// The names of the crates that it leads to, with spaces between them.
    pub fn crates(&self) -> String {
        let crates = self.targets.iter().filter_map(|it| catalog::find(ancestors(it).last()?));
        Vec::from_iter(BTreeSet::from_iter(crates.map(|krate| krate.name))).join(" ")
    }
}

/// The outermost elements of `events`, each with its start and its end.
fn elements<'e, 'm>(events: &'e [Event<'m>]) -> impl Iterator<Item = &'e [Event<'m>]> {
    let mut depth = 0;
    events.split_inclusive(move |event| {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}

fn inside<'e, 'm>(element: &'e [Event<'m>]) -> &'e [Event<'m>] {
    &element[1..element.len() - 1]
}

fn children<'e, 'm>(element: &'e [Event<'m>]) -> impl Iterator<Item = &'e [Event<'m>]> {
    elements(inside(element))
}

fn level(element: &[Event<'_>]) -> Option<HeadingLevel> {
    let Event::Start(Tag::Heading { level, .. }) = element[0] else { return None };
    Some(level)
}
