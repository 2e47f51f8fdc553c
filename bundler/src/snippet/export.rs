//! Snippets as a file for an editor.

use std::fmt::Write;

use serde_json::{Map, Value, json};

use super::library::with_library;
use super::reference::summary;
use crate::base::error::Result;
use crate::catalog;

/// A format of snippet files.
#[derive(Clone, Copy, Debug, Eq, PartialEq, clap::ValueEnum)]
#[value(rename_all = "lower")]
#[non_exhaustive]
pub enum Editor {
    /// Visual Studio Code, and LuaSnip
    VsCode,
    /// UltiSnips, for Vim
    UltiSnips,
    /// neosnippet, for Vim
    NeoSnippet,
}

/// A file in which the name of each crate expands to its [`snippet`](super::snippet()).
///
/// # Errors
///
/// Only if no thread can be started.
pub fn export(editor: Editor) -> Result<String> {
    export_only(editor, &Vec::from_iter(catalog::crates().iter().map(|it| it.name.to_owned())))
}

/// Like [`export`], with just the crates and items called `names`. An item expands from its path.
///
/// # Errors
///
/// If there is nothing by one of the names.
pub fn export_only(editor: Editor, names: &[String]) -> Result<String> {
    with_library(|library| {
        let mut entries = Vec::<EditorSnippet>::new();
        for name in names {
            let export = library.find(name)?;
            if entries.iter().all(|entry| entry.name != export.path) {
                let (name, summary) = (export.path.clone(), summary(library, export));
                entries.push(EditorSnippet { text: library.paste(&[&name])?, name, summary });
            }
        }
        Ok(editor.file(&entries))
    })
}

struct EditorSnippet {
    name: String,
    summary: String,
    text: String,
}

impl Editor {
    fn file(self, entries: &[EditorSnippet]) -> String {
        let (mut file, mut object) = (String::new(), Map::new());
        for EditorSnippet { name, summary, text } in entries {
            let body = self.escape(text.trim_end_matches('\n'));
            match self {
                Self::VsCode => {
                    let body: Vec<_> = body.split('\n').collect();
                    let entry = json!({ "prefix": name, "body": body, "description": summary, "scope": "rust" });
                    object.insert(name.clone(), entry);
                }
                Self::UltiSnips => {
                    let summary = summary.replace('"', "'");
                    _ = write!(file, "snippet {name} \"{summary}\" b\n{body}\nendsnippet\n\n");
                }
                // neosnippet re-indents each line unless it starts with a tab, and removes that
                // tab.
                Self::NeoSnippet => {
                    let body = body.replace('\n', "\n\t");
                    _ = write!(file, "snippet {name}\nabbr {summary}\noptions head\n\t{body}\n\n");
                }
            }
        }
        if self == Self::VsCode { format!("{:#}\n", Value::Object(object)) } else { file }
    }

    fn escape(self, text: &str) -> String {
        let special = match self {
            Self::VsCode => r"\$}",
            Self::UltiSnips => r"\$`{",
            Self::NeoSnippet => r"\$`",
        };
        let escaped = |c: char| special.contains(c).then_some('\\').into_iter().chain([c]);
        text.chars().flat_map(escaped).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_escapes_its_own_syntax() {
        let text = "m!{${0} `a` '\\n'}\n\n  $1\n".to_owned();
        let entries = [EditorSnippet { name: "m".into(), summary: "A \"macro\"".into(), text }];
        let json: Value = serde_json::from_str(&Editor::VsCode.file(&entries)).unwrap();
        assert_eq!(json["m"]["body"], json!([r"m!{\${0\} `a` '\\n'\}", "", r"  \$1"]));
        assert_eq!(
            Editor::UltiSnips.file(&entries),
            "snippet m \"A 'macro'\" b\nm!\\{\\$\\{0} \\`a\\` '\\\\n'}\n\n  \\$1\nendsnippet\n\n"
        );
        assert_eq!(
            Editor::NeoSnippet.file(&entries),
            "snippet m\nabbr A \"macro\"\noptions head\n\tm!{\\${0} \\`a\\` '\\\\n'}\n\t\n\t  \\$1\n\n"
        );
    }
}
