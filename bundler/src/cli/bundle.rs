//! `sente bundle`

use std::path::{Path, PathBuf};

use sente::runner::Settings;
use sente::{Bundle, Edition, Error, Options, judge};

use super::console;
use super::features::FeatureFlags;

#[derive(clap::Args)]
pub struct Args {
    /// A binary or example of the workspace, a .rs file, or a folder with a main.rs
    target: Option<String>,
    /// Follow this judge's edition, cfg and size limit, and leave its crates to it
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// The edition of the bundle
    #[arg(long, value_name = "YEAR")]
    edition: Option<Edition>,
    /// Leave this crate out, because the judge has it
    #[arg(long, value_name = "CRATE")]
    exclude: Vec<String>,
    #[command(flatten)]
    features: FeatureFlags,
    /// Make the bundle smaller, at the cost of its layout
    #[arg(long)]
    minify: bool,
    /// Do not compile the bundle: quicker, but unchecked and less pruned
    #[arg(long)]
    no_check: bool,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Copy to the clipboard instead of standard output
    #[arg(long)]
    copy: bool,
}

pub fn run(args: Args) -> Result<(), Error> {
    let target = super::workspace()?.target(args.target.as_deref())?;
    let judge = match args.judge {
        None => Settings::of(&target)?.judge,
        named => named,
    };
    let judge = judge.as_deref().map(judge::find).transpose()?;
    let mut options = Options::default();
    options.judge = judge;
    options.edition = args.edition;
    options.exclude = args.exclude;
    options.features = args.features.features();
    options.minify = args.minify;
    options.check = !args.no_check;
    let bundle = sente::bundle(&target, &options)?;
    bundle.notes().iter().for_each(console::note);

    let mut destinations = Vec::new();
    if let Some(path) = &args.output {
        save(&bundle, path)?;
        destinations.push(path.display().to_string());
    }
    if args.copy {
        super::copy(bundle.text())?;
        destinations.push("the clipboard".to_owned());
    }
    if destinations.is_empty() {
        console::product(bundle.text())?;
        destinations.push("standard output".to_owned());
    }
    let limit =
        judge.and_then(|it| Some(format!(", of the {} that {} takes", it.source_limit?, it.name)));
    console::status(format_args!(
        "bundled {} to {}: {} bytes{}",
        target.name,
        destinations.join(" and "),
        bundle.text().len(),
        limit.unwrap_or_default(),
    ));
    Ok(())
}

fn save(bundle: &Bundle, path: &Path) -> Result<(), Error> {
    let is_source = path.canonicalize().is_ok_and(|real| {
        bundle.sources().iter().any(|source| source.canonicalize().is_ok_and(|it| it == real))
    });
    if is_source {
        return Err(Error::new(format!("`{}` is one of the bundle's sources", path.display()))
            .help("give `-o` another file, such as `submit.rs`"));
    }
    sente::atomic::write(path, bundle.text().as_bytes())
        .map_err(|error| Error::new(format!("cannot write `{}`: {error}", path.display())))
}
