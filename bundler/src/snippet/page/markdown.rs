//! Markdown as HTML that runs and loads nothing, and links only within the page.

use pulldown_cmark::{
    BrokenLink, CodeBlockKind, CowStr, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd,
};

use super::highlight::Highlighter;
use super::html::Html;
use super::links::Links;

/// The words after a fence that leave its block Rust, as rustdoc reads them.
const RUST_FENCES: [&str; 6] = ["", "rust", "no_run", "should_panic", "compile_fail", "ignore"];

pub(super) struct Renderer<'l> {
    pub links: &'l Links,
    pub highlighter: Highlighter,
}

impl<'l> Renderer<'l> {
    pub fn new(links: &'l Links) -> Self {
        Self { links, highlighter: Highlighter::new() }
    }

    /// A doc comment of the item at `path`, or of one of its members.
    pub fn docs(&self, markdown: &str, path: &str) -> Html {
        let mut events = parse(markdown);
        for event in &mut events {
            match event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let anchor = self.links.intra_doc(dest_url, path);
                    *dest_url = anchor.map(|it| format!("#{it}")).unwrap_or_default().into();
                }
                Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) => {
                    *level = HeadingLevel::H4;
                }
                _ => {}
            }
        }
        self.html(&events)
    }

    /// One line of Markdown, with no paragraph around it and no links.
    pub fn line(&self, markdown: &str) -> Html {
        let mut events = parse(markdown);
        events.retain(|it| matches!(it, Event::Text(_) | Event::Code(_) | Event::InlineHtml(_)));
        self.html(&events)
    }

    /// Writes `events`. Raw HTML stays text, as do images and any link that is not to an anchor.
    pub fn html(&self, events: &[Event<'_>]) -> Html {
        let (mut events, mut safe, mut is_linked) = (events.iter().cloned(), Vec::new(), false);
        while let Some(event) = events.next() {
            safe.push(match event {
                Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
                Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
                Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
                Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => continue,
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let Some(anchor) = dest_url.strip_prefix('#') else { continue };
                    is_linked = true;
                    link(anchor)
                }
                Event::End(TagEnd::Link) if !std::mem::take(&mut is_linked) => continue,
                Event::Start(Tag::CodeBlock(kind)) if is_rust(&kind) => {
                    let code = events.by_ref().take_while(|it| matches!(it, Event::Text(_)));
                    let code = without_hidden_lines(&text(&Vec::from_iter(code)));
                    Event::Html(self.highlighter.block(&code).0.into())
                }
                other => other,
            });
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, safe.into_iter());
        Html(html)
    }
}

/// Reads `markdown`. As in rustdoc, a code span in brackets is a link to what it names.
pub(super) fn parse<'m>(markdown: &'m str) -> Vec<Event<'m>> {
    let to_item = |link: BrokenLink<'m>| {
        link.reference.starts_with('`').then_some((link.reference, CowStr::from("")))
    };
    Parser::new_with_broken_link_callback(markdown, Options::ENABLE_TABLES, Some(to_item)).collect()
}

/// The start of a link to `anchor`.
pub(super) fn link(anchor: &str) -> Event<'static> {
    let (dest_url, title, id) = (format!("#{anchor}").into(), "".into(), "".into());
    Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, title, id })
}

/// What `events` say, with no markup.
pub(super) fn text(events: &[Event<'_>]) -> String {
    let pieces = events.iter().map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => text,
        Event::SoftBreak | Event::End(TagEnd::TableCell | TagEnd::Item | TagEnd::Paragraph) => " ",
        _ => "",
    });
    pieces.collect()
}

fn is_rust(kind: &CodeBlockKind<'_>) -> bool {
    let CodeBlockKind::Fenced(words) = kind else { return true };
    words.split(',').all(|word| RUST_FENCES.contains(&word.trim()))
}

fn without_hidden_lines(example: &str) -> String {
    let is_hidden = |line: &str| line == "#" || line.starts_with("# ");
    example.split_inclusive('\n').filter(|line| !is_hidden(line.trim())).collect()
}
