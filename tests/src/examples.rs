//! Finds the examples in the manual and in the crates' doc comments.
//!
//! The build script includes this file too, so it uses nothing else of the library.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// A block of Rust in a page or in a doc comment.
#[derive(Debug)]
pub struct Example {
    /// The path from the root of the repository, with `/` between its parts.
    pub file: String,
    /// The line of the opening fence, counted from 1.
    pub line: usize,
    /// What follows the opening fence, such as `should_panic`.
    pub flags: String,
    /// The lines between the fences, hidden ones included.
    pub code: String,
}

impl Example {
    /// Whether it is meant to compile.
    pub fn compiles(&self) -> bool {
        !self.flags.contains("compile_fail")
    }

    /// Its code as a whole program, with the lines that rustdoc would hide.
    pub fn program(&self) -> String {
        let lines =
            self.code.lines().flat_map(|line| [line.strip_prefix("# ").unwrap_or(line), "\n"]);
        let code: String = lines.collect();
        if code.contains("fn main()") { code } else { format!("fn main() {{\n{code}}}\n") }
    }

    /// A name for a module, such as `crates_nim_src_coins_rs_line_32`.
    pub fn identifier(&self) -> String {
        format!("{}_line_{}", identifier(&self.file), self.line)
    }
}

/// The path `file` as a name for a module.
pub fn identifier(file: &str) -> String {
    file.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "_")
}

/// Whether `file`, a path that starts with `crates/`, is part of a snippet.
pub fn is_crate_source(file: &str) -> bool {
    file.split('/').nth(2) == Some("src") && file.ends_with(".rs")
}

/// The examples in the doc comments of every crate.
pub fn in_crates(root: &Path) -> Vec<Example> {
    let mut examples = Vec::new();
    for file in files(root, "crates").filter(|file| is_crate_source(file)) {
        let source = fs::read_to_string(root.join(&file)).expect("cannot read a source");
        let comments = (1..).zip(source.lines()).filter_map(|(number, line)| {
            let line = line.trim_start();
            let text = line.strip_prefix("///").or(line.strip_prefix("//!"))?;
            Some((number, text.strip_prefix(' ').unwrap_or(text)))
        });
        examples.extend(blocks(&file, comments));
    }
    examples
}

/// The examples in the [`pages`].
pub fn in_manual(root: &Path) -> Vec<Example> {
    let mut examples = Vec::new();
    for file in pages(root) {
        let page = fs::read_to_string(root.join(&file)).expect("cannot read a page");
        examples.extend(blocks(&file, (1..).zip(page.lines())));
    }
    examples
}

/// The paths of the README and of the pages in `docs/`.
pub fn pages(root: &Path) -> impl Iterator<Item = String> {
    let pages = files(root, "docs").filter(|file| file.ends_with(".md"));
    ["README.md".to_owned()].into_iter().chain(pages)
}

/// The paths from `root` to everything below its `folder`, in order.
pub fn files(root: &Path, folder: &str) -> impl Iterator<Item = String> + use<> {
    let root = root.to_owned();
    WalkDir::new(root.join(folder)).sort_by_file_name().into_iter().map(move |entry| {
        let path = entry.expect("cannot list a folder").into_path();
        path.strip_prefix(&root).expect("it is below the root").to_string_lossy().replace('\\', "/")
    })
}

/// The fenced blocks of Rust in the numbered lines of some Markdown.
fn blocks<'a>(file: &str, mut lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Example> {
    let fence = |text: &'a str| text.trim_start().strip_prefix("```");
    let mut examples = Vec::new();
    while let Some((line, flags)) = lines.find_map(|(line, text)| Some((line, fence(text)?))) {
        let inside = lines.by_ref().map(|(_, text)| text).take_while(|text| fence(text).is_none());
        let code = inside.flat_map(|text| [text, "\n"]).collect();
        if is_rust(flags) {
            examples.push(Example { file: file.to_owned(), line, flags: flags.to_owned(), code });
        }
    }
    examples
}

/// As for rustdoc, a block is Rust unless its fence names another language.
fn is_rust(flags: &str) -> bool {
    let first = flags.split([',', ' ']).next().unwrap_or_default();
    ["", "rust", "compile_fail", "ignore", "no_run", "should_panic"].contains(&first)
}
