//! Results for programs. Keys may be added, but none changes its meaning.

use anstream::adapter::strip_str;
use sente::runner::Report;
use serde_json::{Value, json};

use super::Outcome;

pub fn document(outcomes: &[Outcome]) -> String {
    let document = json!({
        "passed": outcomes.iter().all(Outcome::passed),
        "problems": outcomes.iter().map(problem).collect::<Value>(),
    });
    format!("{document:#}\n")
}

fn problem(outcome: &Outcome) -> Value {
    json!({
        "name": outcome.name,
        "verdict": outcome.verdict().to_string(),
        "error": outcome.error.as_ref().map(|error| error.render(false)),
        "notes": outcome.notes,
        "warnings": outcome.warnings.iter().map(|it| strip_str(it).to_string()).collect::<Value>(),
        "score": outcome.score(),
        "overflow": outcome.overflow.as_ref().map(|it| json!({ "case": it.case, "message": it.message })),
        "cases": outcome.reports.iter().map(case).collect::<Value>(),
    })
}

fn case(report: &Report) -> Value {
    json!({
        "name": report.name,
        "verdict": report.verdict.to_string(),
        "time_ms": report.time.as_micros() as f64 / 1e3,
        "memory_bytes": report.memory,
        "message": report.message,
        "input": report.input,
        "output": report.output,
        "difference": report.difference,
        "dialogue": report.dialogue,
        "stderr": report.stderr,
        "stderr_bytes": report.stderr_bytes,
        "score": report.score,
    })
}
