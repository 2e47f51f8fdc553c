//! Where a program finds its input and leaves its output: the standard streams, or named files.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use super::settings::{FileName, Settings};
use crate::host::process::{Capture, TempFolder, scratch_file};

/// The files that a problem names in place of the standard streams.
#[derive(Clone, Copy, Default)]
pub(crate) struct Files<'a> {
    pub input: Option<&'a FileName>,
    pub output: Option<&'a FileName>,
}

impl<'a> Files<'a> {
    pub fn of(settings: &'a Settings) -> Self {
        Self { input: settings.input_file.as_ref(), output: settings.output_file.as_ref() }
    }

    pub fn are_named(self) -> bool {
        self.input.or(self.output).is_some()
    }
}

/// The input and the output of one run.
pub(crate) struct Streams {
    /// It is held until the end, or the program's exit would free it, on the clock.
    stdin: File,
    stdout: Capture,
    /// The folder to run in, if there are files.
    folder: Option<TempFolder>,
    output_file: Option<PathBuf>,
}

impl Streams {
    /// For a solution, which gets `input` only where the judge would put it.
    pub fn new(input: &[u8], files: Files<'_>) -> io::Result<Self> {
        let folder = files.are_named().then(TempFolder::new).transpose()?;
        let path = |name: Option<&FileName>| Some(folder.as_ref()?.path().join(&name?.0));
        let (input_file, output_file) = (path(files.input), path(files.output));
        let streams = Self { stdin: scratch_file()?, stdout: Capture::new()?, folder, output_file };
        match input_file {
            Some(path) => fs::write(path, input).map(|()| streams),
            None => streams.with_stdin(input),
        }
    }

    /// For a brute force, which may read `input` from either place.
    pub fn either_way(input: &[u8], files: Files<'_>) -> io::Result<Self> {
        let streams = Self::new(input, files)?;
        if files.input.is_some() { streams.with_stdin(input) } else { Ok(streams) }
    }

    fn with_stdin(mut self, input: &[u8]) -> io::Result<Self> {
        self.stdin.write_all(input)?;
        self.stdin.rewind().map(|()| self)
    }

    /// Gives `command` the input, and lets it print where it does.
    pub fn feed(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.try_clone()?);
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path());
        }
        Ok(())
    }

    /// Gives `command` the input, and takes its output.
    pub fn connect(&self, command: &mut Command) -> io::Result<()> {
        self.feed(command.stdout(self.stdout.writer()?))
    }

    /// The bytes of output so far.
    pub fn written(&self) -> u64 {
        let file = self.output_file.as_ref().and_then(|path| path.metadata().ok());
        self.stdout.len() + file.map_or(0, |it| it.len())
    }

    /// The output. If that was to be a file and there is none, the error has what was printed.
    pub fn output(self) -> io::Result<Result<Vec<u8>, Vec<u8>>> {
        Ok(match &self.output_file {
            None => Ok(self.stdout.tail(u64::MAX)?),
            Some(path) if path.is_file() => Ok(fs::read(path)?),
            Some(_) => Err(self.stdout.tail(u64::MAX)?),
        })
    }
}
