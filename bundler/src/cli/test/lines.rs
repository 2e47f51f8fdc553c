//! Results for people.

use anstyle::{AnsiColor, Style};
use sente::runner::{Overflow, Report, Verdict};
use unicode_width::UnicodeWidthStr;

use super::Outcome;
use crate::cli::console::{BOLD, count};

const GREEN: Style = AnsiColor::Green.on_default();
const RED: Style = AnsiColor::Red.on_default();
const YELLOW: Style = AnsiColor::Yellow.on_default();

/// The columns that a name takes on a terminal.
pub fn width(name: &str) -> usize {
    name.width()
}

/// A case's line, and under it whatever explains the verdict.
pub fn case(report: &Report, name_width: usize) -> String {
    let mut text = format!(
        "{}{}  {} {:>5} ms {:>5} MB{}\n",
        report.name,
        " ".repeat(name_width.saturating_sub(width(&report.name))),
        badge(report.verdict, 4),
        report.time.as_micros().div_ceil(1000),
        report.memory.div_ceil(1 << 20),
        report.score.map(|it| format!("  score {}", number(it))).unwrap_or_default(),
    );
    for line in report.message.iter().flat_map(|message| message.lines()) {
        text += &format!("    {line}\n");
    }
    text += &section("input", report.input.as_deref(), |_| Style::new());
    text += &section("output", report.output.as_deref(), |_| Style::new());
    text +=
        &section(
            "difference (- expected, + found)",
            report.difference.as_deref(),
            |line| match line.chars().next() {
                Some('-') => GREEN,
                Some('+') => RED,
                _ => Style::new(),
            },
        );
    text += &section("dialogue (> solution, < interactor)", report.dialogue.as_deref(), |line| {
        if line.starts_with('>') { BOLD } else { Style::new() }
    });
    text + &section("standard error", report.stderr.as_deref(), |_| Style::new())
}

fn section(title: &str, body: Option<&str>, style_of: fn(&str) -> Style) -> String {
    let Some(body) = body else { return String::new() };
    let lines = body.lines().map(|line| {
        let style = style_of(line);
        format!("      {style}{line}{style:#}\n")
    });
    format!("    {BOLD}{title}:{BOLD:#}\n{}", lines.collect::<String>())
}

/// The line that closes a problem whose cases were run.
pub(super) fn summary(outcome: &Outcome) -> String {
    let passed = outcome.reports.iter().filter(|report| report.passed()).count();
    let score = score(passed, outcome.reports.len(), "case");
    let sum = outcome.score().map(|it| format!(", score {}", number(it))).unwrap_or_default();
    format!("{BOLD}{}{BOLD:#}: {score}{sum}\n", outcome.name)
}

/// The note that cases have written to standard error, where none of it was shown.
pub(super) fn unseen_stderr(outcome: &Outcome) -> Option<String> {
    let unseen = outcome.reports.iter().filter(|it| it.stderr_bytes > 0 && it.stderr.is_none());
    let cases = Some(unseen.count() as u64).filter(|&it| it > 0)?;
    Some(format!("{} wrote to standard error; `--stderr` shows it", count(cases, "case")))
}

pub(super) fn overflow(Overflow { case, message, .. }: &Overflow) -> String {
    format!("{YELLOW}overflow{YELLOW:#} on {case}: {message}\n")
}

/// Without the digits that only come from adding in binary.
fn number(score: f64) -> f64 {
    format!("{score:.9}").parse().unwrap_or(score)
}

/// The line that closes a problem whose cases could not be run.
pub(super) fn refusal(outcome: &Outcome) -> String {
    format!("{BOLD}{}{BOLD:#}: {}", outcome.name, badge(outcome.verdict(), 0))
}

/// The line that closes a run over several problems.
pub(super) fn total(outcomes: &[Outcome]) -> String {
    let failed: Vec<&str> = outcomes.iter().filter(|it| !it.passed()).map(|it| it.name).collect();
    let score = score(outcomes.len() - failed.len(), outcomes.len(), "problem");
    if failed.is_empty() {
        format!("\n{score}\n")
    } else {
        format!("\n{score}; failed: {}\n", failed.join(", "))
    }
}

fn score(passed: usize, total: usize, noun: &str) -> String {
    let style = if passed == total { GREEN } else { RED };
    format!("{style}{passed} of {} passed{style:#}", count(total as u64, noun))
}

fn badge(verdict: Verdict, width: usize) -> String {
    let style = match verdict {
        Verdict::Accepted => GREEN.bold(),
        Verdict::Failure => YELLOW.bold(),
        _ => RED.bold(),
    };
    format!("{style}{verdict:width$}{style:#}")
}
