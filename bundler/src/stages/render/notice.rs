//! The licence notices that embedded crates ask to be kept.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::host::files::read_bytes;
use crate::stages::project::Crate;

/// Licences that ask for no notice.
const FREE: [&str; 5] = ["0BSD", "CC0-1.0", "MIT-0", "Unlicense", "WTFPL"];
/// A licence file of more bytes than this, such as Apache's, is named and not quoted.
const QUOTE_LIMIT: usize = 2_500;
/// A paragraph of at least this many bytes is written only once, however many crates have it. A
/// shorter one, such as a copyright line, is repeated for each crate.
const SHARED_LENGTH: usize = 120;

/// The notices of `crates` as comments. A paragraph that several share is written once.
pub(crate) fn notices<'c>(crates: impl Iterator<Item = &'c Crate>) -> String {
    let mut written = BTreeSet::new();
    let mut comments = String::new();
    for notice in crates.filter_map(notice) {
        let notice = notice.replace("\r\n", "\n");
        let is_new = |paragraph: &&str| {
            paragraph.len() < SHARED_LENGTH
                || written.insert(paragraph.split_whitespace().collect::<String>())
        };
        let (own, shared): (Vec<_>, Vec<_>) = notice.split("\n\n").partition(is_new);
        let pointer = (!shared.is_empty()).then_some("The terms are those given above.");
        comments.push('\n');
        comments.extend(own.into_iter().flat_map(str::lines).chain(pointer).filter_map(comment));
    }
    comments
}

/// The notice of `krate`, if its licence asks for one.
fn notice(krate: &Crate) -> Option<String> {
    let licence = krate.field("LICENSE");
    let named_file = krate.field("LICENSE_FILE").and_then(|file| Some(krate.folder()?.join(file)));
    if licence.map_or(named_file.is_none(), asks_for_nothing) {
        return None;
    }
    let read = |path: PathBuf| Some(String::from_utf8_lossy(&read_bytes(&path).ok()?).into_owned());
    let files = named_file.into_iter().chain(licence_files(krate.folder()?));
    let (short, long): (Vec<_>, Vec<_>) =
        files.filter_map(read).partition(|it| it.len() <= QUOTE_LIMIT);
    let is_choice = !licence.is_some_and(|it| it.contains(" AND "));
    let mut quoted = short;
    // Prefer a file that grants "permission" to one that only refers to the other licence files.
    quoted.sort_by_key(|it| !it.contains("ermission"));
    quoted.truncate(if is_choice { 1 } else { quoted.len() });
    if quoted.is_empty() {
        let source = read(krate.root.clone()).unwrap_or_default();
        let header = source.lines().map_while(|line| line.strip_prefix("//"));
        let lines = long.iter().flat_map(|it| it.lines()).chain(header).map(str::trim);
        let is_claim = |line: &&str| line.starts_with("Copyright") && !line.contains(['[', '{']);
        quoted.extend(lines.filter(is_claim).map(str::to_owned));
    }
    let mut title = format!("{} {}", krate.package, krate.field("VERSION").unwrap_or_default());
    for part in [licence, krate.field("REPOSITORY")].into_iter().flatten() {
        title = format!("{title}, {part}");
    }
    Some([vec![title], quoted].concat().join("\n\n"))
}

/// Whether an SPDX expression can be met by licences that ask for no notice.
fn asks_for_nothing(expression: &str) -> bool {
    expression
        .split(" AND ")
        .all(|part| part.split([' ', '/', '(', ')']).any(|it| FREE.contains(&it)))
}

/// The licence files of the package in `folder` or else of the workspace above it, MIT's first.
fn licence_files(folder: &Path) -> Vec<PathBuf> {
    let is_project = |folder: &&Path| folder.join("Cargo.toml").is_file();
    let files_in = |folder: &Path| {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let named =
            entries.map(|entry| (entry.file_name().to_string_lossy().to_uppercase(), entry.path()));
        let is_licence = |name: &str| {
            ["LICENSE", "LICENCE", "COPYING", "NOTICE"].iter().any(|it| name.starts_with(it))
        };
        let mut files: Vec<_> = named.filter(|(name, _)| is_licence(name)).collect();
        files.sort_by_key(|(name, _)| (!name.contains("MIT"), name.clone()));
        files.into_iter().map(|(_, path)| path).collect::<Vec<_>>()
    };
    folder
        .ancestors()
        .filter(is_project)
        .map(files_in)
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}

/// `line` as a plain comment. rustc refuses some control characters even there.
fn comment(line: &str) -> Option<String> {
    let is_harmless = |c: &char| {
        !c.is_control()
            && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let line: String = line.trim().chars().filter(is_harmless).collect();
    (!line.is_empty()).then(|| format!("// {line}\n"))
}
