//! Runs a solution on the terminal, with no limits and no verdict.

mod relay;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::thread;

use super::cases::{self, Case, Data};
use super::settings::{FileName, Settings};
use super::setup::Setup;
use super::streams::{Files, Streams};
use crate::base::error::Error;
use crate::base::paths::shown;
use crate::bundle::Profile;
use crate::host::encoding::{plain, read_plain};
use crate::host::process::{Foreground, share_a_destination};
use crate::host::threads::joined;
use crate::stages::project::Target;

const WHOLE_INPUT: &str = "this problem uses files, so the program starts once you end its input";

/// A compiled solution, and how it is to be run.
pub struct Launch {
    setup: Setup,
    solution: PathBuf,
    /// The input, unless that is this process's own.
    input: Option<Vec<u8>>,
    /// The input file of the case that the run is to become.
    saved_as: Option<PathBuf>,
}

/// What a run has left.
#[derive(Debug)]
#[non_exhaustive]
pub struct Exit {
    /// The program's exit status, or as in a shell 128 plus the signal that ended it.
    pub status: i32,
    /// The input file of the case that was saved. A run that fails, or loses output, saves none.
    pub saved: Option<PathBuf>,
}

impl Launch {
    /// Compiles the solution. `overrides` win over the problem's [own settings](Settings::of).
    ///
    /// # Errors
    ///
    /// If it does not build.
    pub fn build(target: &Target, overrides: &Settings, profile: Profile) -> Result<Self, Error> {
        let mut setup = Setup::of_solution(target, overrides, profile)?;
        if Files::of(&setup.settings).are_named() && io::stdin().is_terminal() {
            setup.notes.push(WHOLE_INPUT.to_owned());
        }
        Ok(Self { setup, solution: target.path.clone(), input: None, saved_as: None })
    }

    /// What the user should know about the bundle.
    pub fn notes(&self) -> &[String] {
        &self.setup.notes
    }

    /// What the compiler warns of in the solution's own code, each as a terminal should show it.
    pub fn warnings(&self) -> &[String] {
        &self.setup.warnings
    }

    /// Takes the input from the case `name`.
    ///
    /// # Errors
    ///
    /// If there is no such case.
    pub fn feed_case(&mut self, name: &str) -> Result<(), Error> {
        let cases = cases::find(&self.solution, None)?.list;
        let input = cases::named(&cases, name)?.input.read();
        self.input = Some(input.map_err(|error| Error::new(error.to_string()))?);
        self.setup.notes.retain(|note| note != WHOLE_INPUT);
        Ok(())
    }

    /// Has the input and the output kept as the new case `name`. If the input was
    /// [taken](Self::feed_case) from that case, which has no expected output, it gains one.
    ///
    /// # Errors
    ///
    /// If that is no plain name, or is taken.
    pub fn save_as(&mut self, name: &str) -> Result<(), Error> {
        let FileName(name) = name.to_owned().try_into()?;
        let known = cases::find(&self.solution, None).unwrap_or_default().list;
        let path = cases::home(&self.solution).join(format!("{name}.in"));
        if name.starts_with('.') {
            return Err(Error::new(format!("a case called `{name}` would be hidden")));
        }
        let is_fed = self.input.is_some() && Data::File(path.clone()).read().ok() == self.input;
        let is_taken = |case: &Case| case.name == name && (case.expected.is_some() || !is_fed);
        if known.iter().any(is_taken) || path.with_extension("out").exists() {
            return Err(
                Error::new(format!("there is a case `{name}` already")).help("choose another name")
            );
        }
        self.saved_as = Some(path);
        Ok(())
    }

    /// Runs it with `arguments`, on this process's own streams.
    ///
    /// # Errors
    ///
    /// If it cannot be started, or the case cannot be written.
    pub fn run(&self, arguments: &[OsString]) -> Result<Exit, Error> {
        let failed = |error| Error::new(format!("cannot run the solution: {error}"));
        let (status, input, output) = self.attend(arguments).map_err(failed)?;
        let saved = self.saved_as.clone().filter(|_| status == 0 && output.is_some());
        if let Some(path) = &saved
            && !cases::save(path, &plain(&input), output.as_deref())?
        {
            return Err(Error::new(format!("`{}` has appeared meanwhile", shown(path))));
        }
        Ok(Exit { status, saved })
    }

    /// The exit status. If the run is to be saved, the input comes with it, and the output if that
    /// is whole.
    fn attend(&self, arguments: &[OsString]) -> io::Result<(i32, Vec<u8>, Option<Vec<u8>>)> {
        let (solution, files) = (&self.setup.solution, Files::of(&self.setup.settings));
        let records = self.saved_as.is_some();
        let given = match &self.input {
            // A file has to be whole before the program starts.
            None if files.are_named() => Some(read_plain(io::stdin())?),
            given => given.clone(),
        };
        let streams = given.as_deref().map(|input| Streams::new(input, files)).transpose()?;
        let mut command = solution.command();
        // There is no limit on memory here, so a backtrace does no harm.
        command
            .args(arguments)
            .envs(std::env::var_os("RUST_BACKTRACE").map(|it| ("RUST_BACKTRACE", it)));
        match &streams {
            Some(streams) => streams.feed(&mut command)?,
            None if records => _ = command.stdin(Stdio::piped()),
            None => {}
        }
        // Standard error comes through here for its positions to be rewritten. If standard output
        // goes to the same place, it has to come along, or the two would get out of order.
        let (log, log_writer) = io::pipe()?;
        if records {
            command.stdout(Stdio::piped());
        } else if share_a_destination() {
            command.stdout(log_writer.try_clone()?);
        }
        command.stderr(log_writer);

        let mut program = Foreground::spawn(command, self.setup.stack)?;
        let typed = program.child.stdin.take().map(relay::input);
        let printed = program.child.stdout.take();
        let (status, mut output) = thread::scope(|scope| {
            let printing = printed.map(|it| scope.spawn(|| relay::output(it)));
            relay::log(log, |line| solution.relocate(line));
            (program.wait(), printing.and_then(joined))
        });
        if let Some(streams) = streams.filter(|_| files.output.is_some()) {
            output = streams.output()?.ok();
            output.iter().for_each(|file| _ = io::stdout().write_all(file));
        }
        let typed = typed.map(|it| it.finish(!io::stdin().is_terminal()));
        Ok((status?, given.or(typed).unwrap_or_default(), output))
    }
}
