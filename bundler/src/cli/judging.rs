//! What `sente test` and `sente stress` share: the flags on how to judge.

use std::path::PathBuf;

use sente::runner::{MemoryLimit, Settings, TimeLimit, Tolerance};
use sente::{Error, Profile, judge};

use super::features::FeatureFlags;

#[derive(clap::Args)]
pub struct Judging {
    /// The time limit [default: 10]
    #[arg(short, long, value_name = "SECONDS", allow_negative_numbers = true)]
    tle: Option<TimeLimit>,
    /// The memory limit [default: 1024]
    #[arg(long, value_name = "MB", allow_negative_numbers = true)]
    mle: Option<MemoryLimit>,
    /// Allow this absolute or relative error in real numbers, such as 1e-6
    #[arg(short, long, conflicts_with = "checker", allow_hyphen_values = true)]
    error: Option<Tolerance>,
    /// Judge outputs with this testlib checker: a .rs file or an executable
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Join the solution to this testlib interactor: a .rs file or an executable
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
    /// Build and run as this judge does
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    #[command(flatten)]
    features: FeatureFlags,
    /// Turn on overflow checks and debug assertions
    #[arg(long)]
    debug: bool,
}

impl Judging {
    pub fn settings(&self) -> Result<Settings, Error> {
        self.judge.as_deref().map(judge::find).transpose()?;
        let mut settings = Settings::default();
        settings.time_limit = self.tle;
        settings.memory_limit = self.mle;
        settings.tolerance = self.error;
        settings.checker.clone_from(&self.checker);
        settings.interactor.clone_from(&self.interactor);
        settings.judge.clone_from(&self.judge);
        settings.features = self.features.features();
        Ok(settings)
    }

    pub fn profile(&self) -> Profile {
        if self.debug { Profile::Debug } else { Profile::Release }
    }
}
