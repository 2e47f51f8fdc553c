//! The `sente` command. It reads arguments, calls the library and prints.

mod cli;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::Command::parse().run().unwrap_or_else(|error| {
        cli::console::error(&error);
        ExitCode::FAILURE
    })
}
