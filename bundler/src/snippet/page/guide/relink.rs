//! From a guide as it reads in the repository, with links to files, to one that reads in the page.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::catalog;
use crate::snippet::page::links::{self, Links};
use crate::snippet::page::markdown::link;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Points the links in `events` at anchors, and makes a link of each code span that names an item.
///
/// After a link to a crate, and up to the end of its cell or paragraph, names are that crate's.
pub(super) fn relink<'m>(mut events: &[Event<'m>], links: &Links) -> Vec<Event<'m>> {
    let (mut linked, mut scope, mut in_link) = (Vec::new(), String::new(), false);
    while let [event, rest @ ..] = events {
        events = rest;
        match event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                let module = module(dest_url, links);
                let anchor = match (&module, rest) {
                    // The code spans in it become links of their own.
                    (Some(_), [Event::Code(_), ..]) => None,
                    (Some(module), _) => links.at(module).map(str::to_owned),
                    (None, _) => links::document(dest_url),
                };
                scope = module.unwrap_or(scope);
                in_link = anchor.is_some();
                linked.extend(anchor.as_deref().map(link));
            }
            Event::End(TagEnd::Link) => {
                linked.extend(std::mem::take(&mut in_link).then(|| event.clone()));
            }
            Event::Code(code) if !in_link => match links.named(code, &scope) {
                Some(anchor) => {
                    linked.extend([link(anchor), event.clone(), Event::End(TagEnd::Link)])
                }
                None => linked.push(event.clone()),
            },
            Event::End(TagEnd::TableCell | TagEnd::Item | TagEnd::Paragraph) => {
                scope.clear();
                linked.push(event.clone());
            }
            _ => match exponent(event, rest) {
                Some((digits, after)) => {
                    linked.push(Event::Text(digits.into()));
                    events = after;
                }
                None => linked.push(event.clone()),
            },
        }
    }
    linked
}

/// The path of the innermost public module that holds the source file at `url`.
fn module(url: &str, links: &Links) -> Option<String> {
    let (name, file) = url.strip_prefix("../crates/")?.split_once("/src/")?;
    let library = catalog::find(name)?.library;
    let inner = format!("{library}::{}", file.trim_end_matches(".rs"));
    Some(if links.has_items(&inner) { inner } else { library.to_owned() })
}

/// `<sup>18</sup>` as `¹⁸`, because the page shows tags as text, and the events after it.
fn exponent<'e, 'm>(first: &Event<'m>, rest: &'e [Event<'m>]) -> Option<(String, &'e [Event<'m>])> {
    let is_tag = |event: &Event<'_>, tag| matches!(event, Event::InlineHtml(it) if &**it == tag);
    let [Event::Text(digits), last, after @ ..] = rest else { return None };
    let raised = digits.chars().map(|digit| Some(SUPERSCRIPTS[digit.to_digit(10)? as usize]));
    let raised =
        (is_tag(first, "<sup>") && is_tag(last, "</sup>")).then(|| raised.collect::<Option<_>>());
    Some((raised??, after))
}
