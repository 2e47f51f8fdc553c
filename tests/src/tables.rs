//! Published values of games, from `../shared/game-tables` where that folder is there.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs;
use std::str::FromStr;

use crate::root;

const FOLDER: &str = "../shared/game-tables";

/// A row of a table.
#[derive(Debug)]
pub struct Row(BTreeMap<String, String>);

impl Row {
    /// The text in `column`.
    #[track_caller]
    pub fn text(&self, column: &str) -> &str {
        self.0.get(column).unwrap_or_else(|| panic!("no `{column}` in {self:?}"))
    }

    /// The value in `column`.
    #[track_caller]
    pub fn get<T: FromStr<Err: Debug>>(&self, column: &str) -> T {
        self.text(column)
            .parse()
            .unwrap_or_else(|error| panic!("`{column}` in {self:?}: {error:?}"))
    }
}

/// Why the tables cannot be read, if they cannot.
pub fn missing() -> Option<String> {
    (!root().join(FOLDER).is_dir()).then(|| format!("there is no {FOLDER}"))
}

/// The rows of `NAME.tsv`, of which there is at least one.
pub fn rows(name: &str) -> Vec<Row> {
    let file = root().join(FOLDER).join(format!("{name}.tsv"));
    let text = fs::read_to_string(file).expect("no such table");
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut lines = lines.map(|line| line.split('\t').map(str::to_owned));
    let columns = lines.next().expect("no header");
    let rows: Vec<_> = lines.map(|cells| Row(columns.clone().zip(cells).collect())).collect();
    assert!(!rows.is_empty(), "`{name}` has no rows");
    rows
}
