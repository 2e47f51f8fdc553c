//! What `sente test` and `sente stress` share: the flags on how to judge.

use std::path::PathBuf;

use sente::Error;
use sente::runner::{MemoryLimit, Settings, TimeLimit, Tolerance};

use super::building::Building;

#[derive(clap::Args)]
pub struct Judging {
    /// The time limit [default: 10]
    #[arg(short, long, value_name = "SECONDS", allow_negative_numbers = true)]
    tle: Option<TimeLimit>,
    /// The memory limit [default: 1024]
    #[arg(long, value_name = "MB", allow_negative_numbers = true)]
    mle: Option<MemoryLimit>,
    /// Allow this absolute or relative error in real numbers, such as 1e-6
    #[arg(short, long, conflicts_with_all = ["checker", "validator"], allow_hyphen_values = true)]
    error: Option<Tolerance>,
    /// Refuse an output whose line breaks or spaces are not the expected ones
    #[arg(long)]
    strict: bool,
    /// Take YES for Yes
    #[arg(long)]
    ignore_case: bool,
    /// Judge outputs with this testlib checker, in Rust, C++ or Python, or an executable
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Judge outputs with this Kattis output validator
    #[arg(long, value_name = "FILE", conflicts_with = "checker")]
    validator: Option<PathBuf>,
    /// Join the solution to this testlib interactor
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
    #[command(flatten)]
    pub building: Building,
}

impl Judging {
    pub fn settings(&self) -> Result<Settings, Error> {
        let mut settings = self.building.settings()?;
        settings.time_limit = self.tle;
        settings.memory_limit = self.mle;
        settings.tolerance = self.error;
        settings.strict = self.strict.then_some(true);
        settings.ignore_case = self.ignore_case.then_some(true);
        settings.checker.clone_from(&self.checker);
        settings.validator.clone_from(&self.validator);
        settings.interactor.clone_from(&self.interactor);
        Ok(settings)
    }
}
