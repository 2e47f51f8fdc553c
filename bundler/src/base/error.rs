//! Errors that read like rustc's: what is wrong, where, and what to do next.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::base::paths::shown;
use crate::base::text::Place;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why sente wrote nothing.
#[derive(Clone, Debug)]
pub struct Error {
    /// Never empty.
    messages: Vec<Message>,
    in_the_code: bool,
    /// Files that would mend it, if they were there.
    missing: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
struct Message {
    title: String,
    labels: Vec<Label>,
    footers: Vec<(Level<'static>, String)>,
}

#[derive(Clone, Debug)]
struct Label {
    kind: AnnotationKind,
    place: Place,
    text: String,
}

impl Error {
    /// An error that says `message`.
    pub fn new(message: impl Into<String>) -> Self {
        let message = Message { title: message.into(), labels: Vec::new(), footers: Vec::new() };
        Self { messages: vec![message], in_the_code: false, missing: Vec::new() }
    }

    /// An error in Rust code, which any compiler would report too.
    pub(crate) fn in_code(message: impl Into<String>) -> Self {
        Self { in_the_code: true, ..Self::new(message) }
    }

    /// The failure to `verb` the file or folder at `path`.
    pub(crate) fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {verb} `{}`: {error}", shown(path)))
    }

    /// A file that cannot be read, or does not hold what it should.
    pub(crate) fn unreadable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(format!("cannot read `{}`: {}", shown(path), cause.to_string().trim_end()))
    }

    /// Adds what to do next.
    #[must_use]
    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.last().footers.push((Level::HELP, text.into()));
        self
    }

    /// Adds a fact that explains the error.
    #[must_use]
    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.last().footers.push((Level::NOTE, text.into()));
        self
    }

    /// Adds several facts.
    pub(crate) fn notes(self, texts: &[String]) -> Self {
        texts.iter().fold(self, Self::note)
    }

    /// Points at the code at fault.
    pub(crate) fn at(self, place: Option<Place>) -> Self {
        self.label(place, "", true)
    }

    /// Points at `place`, unless the error points at code already.
    pub(crate) fn or_at(mut self, place: Option<Place>) -> Self {
        if self.last().labels.is_empty() { self.at(place) } else { self }
    }

    pub(crate) fn label(mut self, place: Option<Place>, text: &str, primary: bool) -> Self {
        let kind = if primary { AnnotationKind::Primary } else { AnnotationKind::Context };
        self.last().labels.extend(place.map(|place| Label { kind, place, text: text.into() }));
        self
    }

    /// Appends the messages of `other`.
    pub(crate) fn and(mut self, other: Self) -> Self {
        self.messages.extend(other.messages);
        self
    }

    /// Passes each sentence through `reword`.
    pub(crate) fn reworded(mut self, reword: impl Fn(&str) -> String) -> Self {
        for Message { title, labels, footers } in &mut self.messages {
            let labels = labels.iter_mut().map(|label| &mut label.text);
            let footers = footers.iter_mut().map(|(_, text)| text);
            labels.chain(footers).chain([title]).for_each(|text| *text = reword(text));
        }
        self
    }

    /// Adds the advice to create one of `files`.
    pub(crate) fn lacking(mut self, files: &[PathBuf]) -> Self {
        self.missing.extend_from_slice(files);
        let names: Vec<_> = files.iter().map(|file| format!("`{}`", shown(file))).collect();
        self.help(format!("create {}", names.join(" or ")))
    }

    /// The files that it points into, and those that it misses.
    pub(crate) fn files(&self) -> impl Iterator<Item = PathBuf> {
        let labels = self.messages.iter().flat_map(|it| &it.labels);
        labels.map(|label| label.place.path().to_owned()).chain(self.missing.iter().cloned())
    }

    pub(crate) fn count(&self) -> usize {
        self.messages.len()
    }

    /// Whether the code does not compile, as opposed to a refusal or a fault of the machine.
    pub fn is_compile_error(&self) -> bool {
        self.in_the_code
    }

    /// The whole message, with excerpts of the source, as a terminal should show it.
    pub fn render(&self, colour: bool) -> String {
        self.render_as(&Level::ERROR, if colour { Renderer::styled() } else { Renderer::plain() })
    }

    /// The same in colour, for something that does not stop sente.
    pub(crate) fn render_as_warning(&self) -> String {
        self.render_as(&Level::WARNING, Renderer::styled())
    }

    fn render_as(&self, level: &Level<'static>, renderer: Renderer) -> String {
        let rendered = self.messages.iter().map(|it| renderer.render(&[it.group(level.clone())]));
        rendered.collect::<Vec<_>>().join("\n\n")
    }

    fn last(&mut self) -> &mut Message {
        self.messages.last_mut().expect("an error has a message")
    }
}

impl Message {
    fn group(&self, level: Level<'static>) -> Group<'_> {
        let same_file = |a: &Label, b: &Label| a.place.path() == b.place.path();
        let excerpts = self.labels.chunk_by(same_file).map(|labels| {
            let place = &labels[0].place;
            let marks = labels.iter().map(|label| {
                let text = Some(label.text.as_str()).filter(|text| !text.is_empty());
                label.kind.span(label.place.range()).label(text)
            });
            Snippet::source(place.file_text()).path(place.shown_path()).annotations(marks)
        });
        let footers = self.footers.iter().map(|(level, text)| level.clone().message(text));
        Group::with_title(level.secondary_title(&self.title)).elements(excerpts).elements(footers)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = &self.messages[0];
        if let Some(label) = message.labels.first() {
            write!(f, "{}: ", label.place.location())?;
        }
        f.write_str(&message.title)
    }
}

impl std::error::Error for Error {}
