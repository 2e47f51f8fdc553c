//! Lays values out as text.

use std::fmt;
use std::ops::Range;

use super::Value;

/// Draws numbered rows. Column numbers are written downwards, so that they widen no column.
pub(super) fn draw<V: Value>(
    f: &mut fmt::Formatter<'_>,
    columns: Range<usize>,
    rows: &[(usize, &[V])],
) -> fmt::Result {
    let digits = |number: usize| number.to_string().len();
    let margin = rows.iter().map(|&(label, _)| digits(label)).max().unwrap_or(1);
    let values = rows.iter().flat_map(|&(_, row)| row);
    let width = values.map(|value| value.symbol().chars().count()).fold(1, usize::max);
    let line = |label: String, cells: Vec<String>| {
        let start = format!("{label:>margin$} |");
        let line = cells.iter().fold(start, |line, cell| line + &format!(" {cell:>width$}"));
        line.trim_end().to_owned()
    };

    let height = digits(columns.end.saturating_sub(1));
    let mut lines = Vec::new();
    for place in 0..height {
        let digit = |column| format!("{column:>height$}")[place..=place].to_owned();
        lines.push(line(String::new(), columns.clone().map(digit).collect()));
    }
    lines.push("-".repeat(margin + 1) + "+" + &"-".repeat(columns.len() * (width + 1)));
    for &(label, row) in rows {
        lines.push(line(label.to_string(), row.iter().map(V::symbol).collect()));
    }
    f.write_str(&lines.join("\n"))
}
