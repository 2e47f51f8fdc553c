//! What every command that runs a solution shares: the flags on how to build it.

use sente::runner::Settings;
use sente::{Error, Profile, judge};

use super::features::FeatureFlags;

#[derive(clap::Args)]
pub struct Building {
    /// Build and run as this judge does
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    #[command(flatten)]
    features: FeatureFlags,
    /// Turn on overflow checks and debug assertions
    #[arg(long)]
    debug: bool,
}

impl Building {
    pub fn settings(&self) -> Result<Settings, Error> {
        self.judge.as_deref().map(judge::find).transpose()?;
        let mut settings = Settings::default();
        settings.judge.clone_from(&self.judge);
        settings.features = self.features.features();
        Ok(settings)
    }

    pub fn profile(&self) -> Profile {
        if self.debug { Profile::Debug } else { Profile::Release }
    }
}
