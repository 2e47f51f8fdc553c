//! Runs the `sente` binary as a user would. One test binary, because each costs a link.

mod commands;
mod runner_cases;
mod runner_judging;
mod runner_limits;
mod runner_referees;
mod sandbox;
