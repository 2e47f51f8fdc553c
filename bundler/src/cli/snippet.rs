//! `sente snippet`

use sente::{Error, catalog};

use super::console;

#[derive(clap::Args)]
#[command(override_usage = "sente snippet NAME... [--copy]\n       sente snippet --list [WORD]...")]
pub struct Args {
    /// The crates to print, each with what it depends on; with --list, words to search for
    #[arg(value_name = "NAME", required_unless_present = "list")]
    names: Vec<String>,
    /// List the crates, or those that match every word
    #[arg(long)]
    list: bool,
    /// Copy to the clipboard instead of standard output
    #[arg(long, conflicts_with = "list")]
    copy: bool,
}

pub fn run(args: &Args) -> Result<(), Error> {
    if args.list {
        return list(&args.names);
    }
    let text = sente::snippet(&args.names)?;
    if !args.copy {
        return console::product(&text);
    }
    super::copy(&text)?;
    let names = args.names.join(", ");
    console::status(format_args!("copied {names} to the clipboard: {} bytes", text.len()));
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
