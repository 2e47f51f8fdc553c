//! `sente snippet`

use std::path::{Path, PathBuf};

use sente::snippet::{self, Editor};
use sente::{Error, catalog};

use super::console;

#[derive(clap::Args)]
#[command(override_usage = "sente snippet NAME... [--into FILE] [--copy]
       sente snippet --list [WORD]...
       sente snippet --export EDITOR")]
pub struct Args {
    /// The crates to print, each with what it depends on; with --list, words to search for
    #[arg(value_name = "NAME", required_unless_present_any = ["list", "export"])]
    names: Vec<String>,
    /// Append to this file those that it lacks, instead of printing
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
    /// Copy to the clipboard instead of printing
    #[arg(long)]
    copy: bool,
    /// List the crates, or those that match every word
    #[arg(long, conflicts_with_all = ["into", "copy"])]
    list: bool,
    /// Print every crate as a snippet file for an editor
    #[arg(long, value_name = "EDITOR", conflicts_with_all = ["names", "into", "copy", "list"])]
    export: Option<Editor>,
}

pub fn run(args: &Args) -> Result<(), Error> {
    if args.list {
        return list(&args.names);
    }
    if let Some(editor) = args.export {
        return console::product(&snippet::export(editor)?);
    }
    if let Some(path) = &args.into {
        insert(&args.names, path)?;
    }
    if args.copy {
        let text = sente::snippet(&args.names)?;
        super::copy(&text)?;
        let names = args.names.join(", ");
        console::status(format_args!("copied {names} to the clipboard: {} bytes", text.len()));
    } else if args.into.is_none() {
        console::product(&sente::snippet(&args.names)?)?;
    }
    Ok(())
}

fn insert(names: &[String], path: &Path) -> Result<(), Error> {
    let added = snippet::insert(names, path)?.join(", ");
    let (size, path) = (path.metadata().map_or(0, |file| file.len()), path.display());
    if added.is_empty() {
        console::status(format_args!("{path} already has a module for each"));
    } else {
        console::status(format_args!("added {added} to {path}: now {size} bytes"));
    }
    Ok(())
}

fn list(words: &[String]) -> Result<(), Error> {
    let crates = catalog::search(words);
    if crates.is_empty() {
        return Err(Error::new(format!("no snippet matches `{}`", words.join(" ")))
            .help("`sente snippet --list` shows them all"));
    }
    let rows: Vec<_> = crates.iter().map(|it| [it.name, it.summary].map(str::to_owned)).collect();
    console::product(&console::table(&rows))
}
