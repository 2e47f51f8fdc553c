//! Rust code in colour.

use std::cell::RefCell;
use std::fmt::Write;

use askama::filters;
use synoptic::TokOpt;

use super::html::Html;

const TAB_WIDTH: usize = 4;

/// The tokens that can span lines, each with its class in `page.css` and the patterns of its start
/// and its end.
///
/// A class is one letter, as the page has so many tokens: `c`omment, `f`unction, `k`eyword,
/// `n`umber, `s`tring or `t`ype.
const REGIONS: [(&str, &str, &str); 3] =
    [("c", r"/\*", r"\*/"), ("s", "r#\"", "\"#"), ("s", "\"", "\"")];

/// Each other token's class and pattern. Of two that start together, the earlier one wins.
const TOKENS: [(&str, &str); 8] = [
    ("c", "//.*"),
    ("s", r"b?'(?:[^\\']|\\.)'"),
    ("k", KEYWORD),
    ("n", r"(?-u)\b(?:true|false|\d\w*(?:\.\d\w*)?)\b"),
    ("t", r"(?-u)\b(?:[A-Z]\w*|[iuf](?:8|16|32|64|128|size)|bool|char|str)\b"),
    ("f", r"(?-u)\bfn (\w+)"),
    ("f", r"(?-u)\b([a-z_]\w*)\("),
    ("f", r"(?-u)\b([a-z_]\w*!)[(\[]"),
];

const KEYWORD: &str = concat!(
    r"(?-u)\b(?:as|break|const|continue|crate|dyn|else|enum|fn|for|if|impl|in|let|loop|match|mod",
    r"|move|mut|pub|ref|return|self|static|struct|super|trait|type|unsafe|use|where|while)\b",
);

/// A syntax highlighter. One is reused for the whole page, because its regular expressions get
/// faster with use.
pub(super) struct Highlighter(RefCell<synoptic::Highlighter>);

impl Highlighter {
    pub fn new() -> Self {
        let mut rust = synoptic::Highlighter::new(TAB_WIDTH);
        for (class, start, end) in REGIONS {
            rust.bounded(class, start, end, end == "\"");
        }
        for (class, pattern) in TOKENS {
            rust.keyword(class, pattern);
        }
        Self(RefCell::new(rust))
    }

    /// `code` as a `<pre>` element, or nothing if it is empty.
    pub fn block(&self, code: &str) -> Html {
        if code.is_empty() {
            return Html::default();
        }
        let lines = Vec::from_iter(code.lines().map(str::to_owned));
        let mut highlighter = self.0.borrow_mut();
        highlighter.run(&lines);
        let marked = |(at, line): (usize, &String)| marked(highlighter.line(at, line));
        let lines = Vec::from_iter(lines.iter().enumerate().map(marked));
        Html(format!("<pre>{}</pre>", lines.join("\n")))
    }
}

fn marked(tokens: Vec<TokOpt>) -> String {
    let mut line = String::new();
    for token in tokens {
        let Ok(text) = filters::escape(token.text(), filters::Html);
        _ = match &token {
            TokOpt::Some(_, class) => write!(line, "<i class={class}>{text}</i>"),
            TokOpt::None(_) => write!(line, "{text}"),
        };
    }
    line
}
