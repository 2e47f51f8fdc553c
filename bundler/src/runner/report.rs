//! The result of one case.

use std::fmt;
use std::time::Duration;

/// A judge's word on a case. It displays as the usual abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimitExceeded,
    /// `MLE`
    MemoryLimitExceeded,
    /// `RE`: a panic, a signal, or an exit status other than 0.
    RuntimeError,
    /// `OLE`
    OutputLimitExceeded,
    /// `CE`, for a whole problem: its solution does not compile.
    CompileError,
    /// `FAIL`: the fault lies with the checker, the interactor or the case.
    Failure,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimitExceeded => "TLE",
            Self::MemoryLimitExceeded => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimitExceeded => "OLE",
            Self::CompileError => "CE",
            Self::Failure => "FAIL",
        })
    }
}

/// How one case went. Its texts are short excerpts that are safe to print, and only a case that
/// was not accepted has more than a `message`, unless the settings ask for the whole `stderr`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The name of the case.
    pub name: String,
    /// Its verdict.
    pub verdict: Verdict,
    /// The solution's time: by the clock, but on the processor in an interactive problem.
    pub time: Duration,
    /// The solution's peak resident memory, in bytes.
    pub memory: u64,
    /// The reason for the verdict, or a caution about an accepted case.
    pub message: Option<String>,
    /// The start of the input.
    pub input: Option<String>,
    /// The start of the output, where there is no `difference` to show.
    pub output: Option<String>,
    /// Numbered lines around the first difference: expected ones after `-`, actual ones after `+`.
    pub difference: Option<String>,
    /// The last lines of an interaction: the solution's after `>`, the interactor's after `<`.
    pub dialogue: Option<String>,
    /// The end of the solution's standard error, with positions in the user's own files.
    pub stderr: Option<String>,
    /// How many bytes the solution wrote to standard error.
    pub stderr_bytes: u64,
    /// The score that the judging program gave, or else the one that the solution claimed.
    pub score: Option<f64>,
}

impl Report {
    /// A report with nothing in it yet but the verdict and its reason.
    pub(crate) fn new(verdict: Verdict, message: impl Into<Option<String>>) -> Self {
        Self {
            name: String::new(),
            verdict,
            time: Duration::ZERO,
            memory: 0,
            message: message.into(),
            input: None,
            output: None,
            difference: None,
            dialogue: None,
            stderr: None,
            stderr_bytes: 0,
            score: None,
        }
    }

    /// Whether the verdict is `AC`.
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
