//! Cargo's flags for features, which every command that builds a solution takes.

use sente::Features;

#[derive(clap::Args)]
pub struct FeatureFlags {
    /// Turn on these features of the solution's package, separated by commas or spaces
    #[arg(short = 'F', long, value_name = "LIST")]
    features: Option<Vec<String>>,
    /// Turn on every feature of the solution's package
    #[arg(long)]
    all_features: bool,
    /// Do not turn on the default features of the solution's package
    #[arg(long)]
    no_default_features: bool,
}

impl FeatureFlags {
    pub fn features(&self) -> Features {
        let mut features = Features::default();
        features.lists.clone_from(&self.features);
        features.all = self.all_features;
        features.no_default = self.no_default_features;
        features
    }
}
