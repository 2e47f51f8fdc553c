//! `sente stress`

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use sente::runner::{Finding, Stress};
use sente::{Error, shown};

use super::console;
use super::judging::Judging;
use super::test::lines;

#[derive(clap::Args)]
pub struct Args {
    /// A binary or example of the workspace, a .rs file, or a folder with a main.rs
    target: Option<String>,
    /// Prints an input, given a seed and a size from 1 to 100 [default: gen.rs]
    #[arg(long = "gen", value_name = "FILE")]
    generator: Option<PathBuf>,
    /// Prints the right answer [default: brute.rs]
    #[arg(long, value_name = "FILE")]
    brute: Option<PathBuf>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Give the generator this size in every round, such as 100 for its largest inputs
    #[arg(long, value_name = "N")]
    size: Option<u64>,
    #[command(flatten)]
    judging: Judging,
}

pub fn run(args: &Args) -> Result<ExitCode, Error> {
    let target = super::workspace()?.target(args.target.as_deref())?;
    let (generator, brute) = (args.generator.as_deref(), args.brute.as_deref());
    let (settings, profile) = (args.judging.settings()?, args.judging.building.profile());
    let never = AtomicBool::new(false);
    let progress = console::progress_bar(args.runs);
    let found = Stress::build(&target, generator, brute, &settings, profile).and_then(|stress| {
        let stress = args.size.into_iter().fold(stress, Stress::with_size);
        console::remarks(stress.warnings(), stress.notes());
        Ok((stress.run(args.seed, args.runs, &never, || progress.inc(1))?, stress))
    });
    progress.finish_and_clear();
    match found? {
        (Finding::Passed { distinct_inputs }, _) => {
            let (rounds, inputs) = (args.runs, distinct_inputs as u64);
            let (rounds, inputs) =
                (console::count(rounds, "round"), console::count(inputs, "distinct input"));
            console::product(&format!("{}: {rounds} passed, on {inputs}\n", target.name))?;
            Ok(ExitCode::SUCCESS)
        }
        (Finding::Failed(found), stress) => {
            console::styled(&lines::case(&found.report, 0))?;
            let path = shown(&stress.save(&found)?);
            console::product(&format!(
                "{}: seed {} fails; saved as {path}\n",
                target.name, found.seed
            ))?;
            if !found.has_expected_output() {
                console::note(
                    "that case has no expected output; `sente run --case NAME --save NAME` adds one",
                );
            }
            Ok(ExitCode::FAILURE)
        }
    }
}
