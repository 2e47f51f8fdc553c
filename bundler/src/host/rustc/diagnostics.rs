//! What rustc said, led back to the user's own files.

use std::ops::Range;
use std::process::Output;
use std::sync::Arc;

use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticLevel, DiagnosticSpan};

use super::FILE_NAME;
use crate::base::error::{Error, Result};
use crate::base::text::Text;

/// With the clock running, nobody reads more errors than this.
const SHOWN_ERRORS: usize = 10;

/// The result of one run of rustc.
#[derive(Clone)]
pub(crate) struct Diagnostics {
    /// What was compiled.
    pub text: Arc<Text>,
    pub succeeded: bool,
    diagnostics: Vec<Diagnostic>,
    /// Whatever else the compiler printed, such as the message of its own crash.
    other_output: String,
}

impl Diagnostics {
    pub(super) fn of(text: Arc<Text>, output: &Output) -> Self {
        Self::read(text, &String::from_utf8_lossy(&output.stderr), output.status.success())
    }

    pub(super) fn read(text: Arc<Text>, said: &str, succeeded: bool) -> Self {
        let (mut diagnostics, mut other_output) = (Vec::new(), String::new());
        for line in said.lines() {
            match serde_json::from_str(line) {
                Ok(diagnostic) => diagnostics.push(diagnostic),
                Err(_) => other_output.extend([line, "\n"]),
            }
        }
        Self { text, succeeded, diagnostics, other_output }
    }

    /// Each lint that fired, at any level, with its name.
    pub fn lints(&self) -> impl Iterator<Item = (&str, &Diagnostic)> {
        let coded =
            self.diagnostics.iter().filter_map(|it| Some((it.code.as_ref()?.code.as_str(), it)));
        coded.filter(|(code, _)| code.starts_with(char::is_lowercase))
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let is_error =
            |it: &&Diagnostic| matches!(it.level, DiagnosticLevel::Error | DiagnosticLevel::Ice);
        self.diagnostics
            .iter()
            .filter(is_error)
            .filter(|it| !it.message.starts_with("aborting due to"))
    }

    /// The warnings that point at a file, each as a terminal should show it.
    pub fn warnings(&self) -> Vec<String> {
        let warnings = self.diagnostics.iter().filter(|it| it.level == DiagnosticLevel::Warning);
        let placed = warnings.map(|it| self.explain(it)).filter(|it| it.files().next().is_some());
        placed.take(SHOWN_ERRORS).map(|it| it.render_as_warning()).collect()
    }

    /// What the lints on dead code and unused imports point at.
    pub fn dead_code(&self) -> impl Iterator<Item = Range<usize>> {
        let dead = self.lints().filter(|(lint, _)| matches!(*lint, "dead_code" | "unused_imports"));
        dead.flat_map(|(_, diagnostic)| Self::subjects(diagnostic))
    }

    /// Each lint that is an error by default and fired, with the offset at which it did.
    pub fn denied_lints(&self) -> impl Iterator<Item = (&str, usize)> {
        self.errors().filter_map(|error| {
            // Some lints have an error code in place of their name. The first time that one fires,
            // a note gives its name.
            let mut notes =
                error.children.iter().filter_map(|it| it.message.strip_prefix("`#[deny("));
            let noted = notes.next().and_then(|rest| rest.split(')').next());
            let coded = error
                .code
                .as_ref()
                .map(|it| it.code.as_str())
                .filter(|it| it.starts_with(char::is_lowercase));
            Some((coded.or(noted)?, Self::subjects(error).next()?.start))
        })
    }

    /// The code that each error quotes in backticks, except in lists of other types that have a
    /// trait.
    pub fn error_texts(&self) -> Vec<String> {
        let quoted = |error: &Diagnostic| {
            let children = error.children.iter().map(|child| child.message.as_str());
            let labels = error.spans.iter().filter_map(|span| span.label.as_deref());
            let texts = children
                .filter(|it| !it.contains("other types"))
                .chain(labels)
                .chain([&*error.message]);
            texts.flat_map(|text| text.split('`').skip(1).step_by(2)).collect::<Vec<_>>().join(" ")
        };
        self.errors().map(quoted).collect()
    }

    /// Each trait that an error says is not implemented, with the type that lacks it.
    pub fn unmet_bounds(&self) -> impl Iterator<Item = [&str; 2]> {
        let texts = self.errors().flat_map(|error| {
            let labels = error.spans.iter().filter_map(|span| span.label.as_deref());
            labels.chain(error.children.iter().map(|child| child.message.as_str()))
        });
        texts.filter_map(|text| match text.split('`').collect::<Vec<_>>()[..] {
            [_, of, " is not implemented for " | " might be missing for ", to, ..] => {
                Some([of, to])
            }
            _ => None,
        })
    }

    /// The bytes of the text that `diagnostic` is about.
    pub fn subjects(diagnostic: &Diagnostic) -> impl Iterator<Item = Range<usize>> {
        diagnostic.spans.iter().filter(|span| span.is_primary).filter_map(bytes)
    }

    /// The bytes of the outermost macro call that the subject of `diagnostic` came out of, or else
    /// of the subject itself.
    pub fn outermost_call(diagnostic: &Diagnostic) -> Option<Range<usize>> {
        calls(diagnostic.spans.iter().find(|span| span.is_primary)?).filter_map(bytes).last()
    }

    /// The first fix for `diagnostic` that rustc vouches for.
    pub fn fix(diagnostic: &Diagnostic) -> Option<Vec<(Range<usize>, String)>> {
        diagnostic.children.iter().filter(|child| !child.spans.is_empty()).find_map(|child| {
            let edit = |span: &DiagnosticSpan| {
                let is_sure =
                    span.suggestion_applicability == Some(Applicability::MachineApplicable);
                let range = bytes(span).filter(|_| is_sure && span.file_name == FILE_NAME)?;
                Some((range, span.suggested_replacement.clone()?))
            };
            child.spans.iter().map(edit).collect()
        })
    }

    pub fn into_result(self) -> Result<Self> {
        if self.succeeded { Ok(self) } else { Err(self.error()) }
    }

    pub fn error(&self) -> Error {
        let shown = self.errors().take(SHOWN_ERRORS).map(|it| self.explain(it)).reduce(Error::and);
        let error = shown
            .unwrap_or_else(|| Error::new(format!("rustc failed: {}", self.other_output.trim())));
        match self.errors().count().saturating_sub(SHOWN_ERRORS) {
            0 => error,
            more => error.note(format!("there are {more} more errors")),
        }
    }

    fn explain(&self, diagnostic: &Diagnostic) -> Error {
        let mut error = Error::in_code(&diagnostic.message);
        let mut spans: Vec<_> = diagnostic.spans.iter().collect();
        spans.sort_by_key(|span| !span.is_primary);
        for span in spans {
            let place = |span| self.text.place(bytes(span)?);
            error = error.label(
                place(span),
                span.label.as_deref().unwrap_or_default(),
                span.is_primary,
            );
            let outermost = calls(span)
                .skip(1)
                .last()
                .filter(|_| span.is_primary && span.file_name == FILE_NAME);
            if let Some(call) = outermost.filter(|call| bytes(call) != bytes(span)) {
                error = error.label(place(call), "in this macro call", false);
            }
        }
        for child in &diagnostic.children {
            let replacements =
                child.spans.iter().filter_map(|span| span.suggested_replacement.as_deref());
            let message = match replacements.map(str::trim).collect::<Vec<_>>()[..] {
                [only] if !only.is_empty() => format!("{}: `{only}`", child.message),
                _ => child.message.clone(),
            };
            error = if child.level == DiagnosticLevel::Help {
                error.help(message)
            } else {
                error.note(message)
            };
        }
        error
    }
}

/// `span`, and then the macro calls that it came out of, innermost first.
fn calls(span: &DiagnosticSpan) -> impl Iterator<Item = &DiagnosticSpan> {
    std::iter::successors(Some(span), |span| Some(&span.expansion.as_ref()?.span))
}

/// The bytes of the compiled text that `span` covers, or that the call which made it does.
fn bytes(span: &DiagnosticSpan) -> Option<Range<usize>> {
    let span = calls(span).find(|span| span.file_name == FILE_NAME)?;
    Some(span.byte_start as usize..span.byte_end as usize)
}
