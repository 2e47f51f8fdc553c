//! `sente snippet`

use std::path::{Path, PathBuf};

use sente::snippet::{self, Editor, Listing};
use sente::{Error, catalog};

use super::console;

/// A paste of more bytes than this gets advice on how to get less.
const LARGE: usize = 16_000;

#[derive(clap::Args)]
#[command(override_usage = "sente snippet NAME... [--into FILE] [--copy]
       sente snippet --into FILE
       sente snippet --list [WORD]...
       sente snippet --export FORMAT [NAME]...")]
pub struct Args {
    /// Crates, such as nim, or items, such as nim::outcome; with --list, words to search for
    #[arg(value_name = "NAME", required_unless_present_any = ["into", "list", "export"])]
    names: Vec<String>,
    /// Add to this file what it lacks of them or, with no names, of what it uses
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
    /// Copy to the clipboard instead of printing
    #[arg(long, requires = "names")]
    copy: bool,
    /// List the crates, or the crates and items that match every word, with their sizes
    #[arg(long, conflicts_with_all = ["into", "copy"])]
    list: bool,
    /// Print them, or everything, as a snippet file for an editor or as a web page
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["into", "copy", "list"])]
    export: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
#[value(rename_all = "lower")]
enum Format {
    /// Visual Studio Code, and LuaSnip
    VsCode,
    /// UltiSnips, for Vim
    UltiSnips,
    /// neosnippet, for Vim
    NeoSnippet,
    /// One page to search and copy from, which needs no network
    Html,
}

pub fn run(args: &Args) -> Result<(), Error> {
    let names = &args.names[..];
    if args.list {
        return list(names);
    }
    if let Some(format) = args.export {
        return console::product(&export(format, names)?);
    }
    let mut size = 0;
    if let Some(path) = &args.into {
        size = insert(names, path)?;
    }
    if args.copy || args.into.is_none() {
        let text = sente::snippet(names)?;
        size = text.len();
        if args.copy {
            super::copy(&text)?;
            let names = names.join(", ");
            console::status(format_args!("copied {names} to the clipboard: {size} bytes"));
        } else {
            console::product(&text)?;
        }
    }
    if size > LARGE {
        console::note(format_args!("that adds {size} bytes to a file; {}", way_to_less(names)));
    }
    Ok(())
}

fn way_to_less(names: &[String]) -> String {
    match names.iter().find_map(|name| catalog::find(name)) {
        Some(krate) => format!(
            "for less, name an item from `sente snippet --list {}`, or run `sente snippet --into FILE`",
            krate.name
        ),
        None => "for less, paste nothing: `sente bundle FILE` brings in only what is called".into(),
    }
}

fn export(format: Format, names: &[String]) -> Result<String, Error> {
    let editor = match format {
        Format::VsCode => Editor::VsCode,
        Format::UltiSnips => Editor::UltiSnips,
        Format::NeoSnippet => Editor::NeoSnippet,
        Format::Html => return snippet::page(names),
    };
    if names.is_empty() { snippet::export(editor) } else { snippet::export_only(editor, names) }
}

/// Returns by how many bytes the file grew.
fn insert(names: &[String], path: &Path) -> Result<usize, Error> {
    let size = || path.metadata().map_or(0, |file| file.len() as usize);
    let before = size();
    let changed =
        if names.is_empty() { snippet::top_up(path)? } else { snippet::insert(names, path)? };
    if let names @ [_, ..] = &snippet::outdated(path)?[..] {
        console::note(format_args!(
            "an earlier release pasted {}; for today's code, delete those modules and run \
             `sente snippet --into {}`",
            names.join(", "),
            path.display()
        ));
    }
    let (changed, after, path) = (changed.join(", "), size(), path.display());
    if changed.is_empty() {
        let what = if names.is_empty() { "all that it uses" } else { "each of them" };
        console::status(format_args!("{path} already has {what}"));
    } else {
        console::status(format_args!("added or updated {changed} in {path}: now {after} bytes"));
    }
    Ok(after.saturating_sub(before))
}

fn list(words: &[String]) -> Result<(), Error> {
    let found = snippet::list(words)?;
    if found.is_empty() {
        return Err(Error::new(format!("no snippet matches `{}`", words.join(" ")))
            .help("`sente snippet --list` shows all the crates"));
    }
    let row = |Listing { name, size, summary, .. }| [name, format!("{size:>5} bytes"), summary];
    console::product(&console::table(&Vec::from_iter(found.into_iter().map(row))))
}
