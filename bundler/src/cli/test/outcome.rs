//! All that is known about one problem.

use sente::Error;
use sente::runner::{Overflow, Report, Verdict};

#[derive(Default)]
pub struct Outcome<'a> {
    pub name: &'a str,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
    pub reports: Vec<Report>,
    pub overflow: Option<Overflow>,
    pub error: Option<Error>,
}

impl Outcome<'_> {
    /// The verdict of the first case that failed.
    pub fn verdict(&self) -> Verdict {
        match (&self.error, self.reports.iter().find(|report| !report.passed())) {
            (Some(error), _) if error.is_compile_error() => Verdict::CompileError,
            (None, Some(report)) => report.verdict,
            (None, None) if !self.reports.is_empty() => Verdict::Accepted,
            _ => Verdict::Failure,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    /// The sum of the scores of the cases that passed, if any case has a score.
    pub fn score(&self) -> Option<f64> {
        let counted =
            |report: &Report| report.score.map(|it| if report.passed() { it } else { 0.0 });
        self.reports.iter().filter_map(counted).reduce(|sum, score| sum + score)
    }
}
