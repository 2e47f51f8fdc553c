//! Runs the `sente` binary as a user would. One test binary, because each costs a link.

mod bundle_dependencies;
mod bundle_editions;
mod bundle_implicit;
mod bundle_judges;
mod bundle_limits;
mod bundle_macros;
mod bundle_pastes;
mod bundle_pruning;
mod bundle_published;
mod bundle_refusals;
mod bundle_targets;
mod bundle_text;
mod commands;
mod contest;
#[cfg(unix)]
mod install;
mod lints;
mod listener;
mod manual;
mod memo;
#[cfg(unix)]
mod page;
mod paste;
mod paste_examples;
mod paste_into;
mod problems;
mod project;
mod runner_cases;
mod runner_judging;
mod runner_limits;
mod runner_referees;
mod sample;
mod sandbox;
mod snippets;
mod stress;
#[cfg(unix)]
mod walkthrough;
