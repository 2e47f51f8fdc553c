//! Pastes overlap a great deal, so each is stored as runs of lines from one table.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

#[derive(Default, Serialize)]
pub(super) struct Table<'a> {
    pub lines: Vec<&'a str>,
    /// By name, the start and the length of each run in `lines`.
    pub pastes: BTreeMap<&'a str, Vec<(usize, usize)>>,
    /// For each pair of consecutive lines, where it first occurs in `lines`. Runs are looked up by
    /// pairs, because a single line such as `}` says too little about what follows it.
    #[serde(skip)]
    pairs: FxHashMap<[&'a str; 2], usize>,
}

impl<'a> Table<'a> {
    pub fn add(&mut self, name: &'a str, paste: &'a str) {
        let lines = Vec::from_iter(paste.split('\n'));
        let (mut rest, mut runs) = (&lines[..], Vec::new());
        while let [first, ..] = rest {
            let (start, length) = self.find(rest).unwrap_or_else(|| (self.push(first), 1));
            match runs.last_mut() {
                Some((from, count)) if *from + *count == start => *count += length,
                _ => runs.push((start, length)),
            }
            rest = &rest[length..];
        }
        self.pastes.insert(name, runs);
    }

    /// A run of the table that `lines` start with.
    fn find(&self, lines: &[&'a str]) -> Option<(usize, usize)> {
        let start = *self.pairs.get(lines.first_chunk()?)?;
        Some((start, self.lines[start..].iter().zip(lines).take_while(|(a, b)| a == b).count()))
    }

    /// Adds `line` to the table, and returns its place.
    fn push(&mut self, line: &'a str) -> usize {
        let at = self.lines.len();
        if let Some(&last) = self.lines.last() {
            self.pairs.entry([last, line]).or_insert(at - 1);
        }
        self.lines.push(line);
        at
    }
}
