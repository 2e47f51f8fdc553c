//! Runs the `sente` binary as a user would. The tests share one binary, so that it is linked once.
//!
//! Those in a module `slow` are ignored, which keeps `cargo test` short, and `.ci/run` runs them.

mod bundle_dependencies;
mod bundle_editions;
mod bundle_features;
mod bundle_implicit;
mod bundle_judges;
mod bundle_limits;
mod bundle_macro_arguments;
mod bundle_macros;
mod bundle_pastes;
mod bundle_procedural;
mod bundle_pruning;
mod bundle_published;
mod bundle_refusals;
mod bundle_squeezing;
mod bundle_targets;
mod bundle_text;
mod bundle_toolchain;
mod bundle_witness;
mod commands;
mod contest;
mod crates;
#[cfg(unix)]
mod install;
#[cfg(unix)]
mod interruption;
mod listener;
mod manual;
mod memo;
#[cfg(unix)]
mod page;
mod paste;
mod paste_examples;
mod paste_into;
mod project;
mod run;
mod runner_cases;
mod runner_edits;
mod runner_hints;
mod runner_judging;
mod runner_limits;
mod runner_referees;
mod runner_tools;
mod snippets;
mod stress;
#[cfg(unix)]
#[cfg(target_os = "linux")]
mod terminal;
mod walkthrough;

use sente_tests::sandbox;
