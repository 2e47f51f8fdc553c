//! Markup, as opposed to text.

use std::fmt;

/// Markup in which all text is already escaped, so that the template writes it as it is.
#[derive(Default)]
pub(super) struct Html(pub String);

impl Html {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Html {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Html {}
