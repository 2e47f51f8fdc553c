//! `sente run`

use std::ffi::OsString;
use std::process::ExitCode;

use sente::runner::Launch;
use sente::{Error, shown};

use super::building::Building;
use super::console;

#[derive(clap::Args)]
pub struct Args {
    /// A binary or example of the workspace, a .rs file, or a folder with a main.rs
    target: Option<String>,
    /// Take the input from this case
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Keep the input and the output as a new case
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    #[command(flatten)]
    building: Building,
    /// Arguments for the program
    #[arg(last = true, value_name = "ARGUMENT")]
    arguments: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode, Error> {
    let target = super::workspace()?.target(args.target.as_deref())?;
    let mut launch = Launch::build(&target, &args.building.settings()?, args.building.profile())?;
    args.case.iter().try_for_each(|name| launch.feed_case(name))?;
    args.save.iter().try_for_each(|name| launch.save_as(name))?;
    console::remarks(launch.warnings(), launch.notes());
    let exit = launch.run(&args.arguments)?;
    match &exit.saved {
        Some(path) => console::status(format_args!("saved as {}", shown(path))),
        None if args.save.is_some() => {
            console::note("no case is saved, as the program failed or left no output")
        }
        None => {}
    }
    // Windows has statuses that an `ExitCode` cannot hold.
    Ok(u8::try_from(exit.status).map_or_else(|_| std::process::exit(exit.status), ExitCode::from))
}
