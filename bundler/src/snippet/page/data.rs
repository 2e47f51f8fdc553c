//! What the page's script reads: the pastes, and the crates' search words.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Serialize;

use super::html::Html;
use super::table::Table;
use crate::snippet::reference::Entry;

/// The level of compression, from 1 to 10. The higher levels take much longer, and save little.
const COMPRESSION: u8 = 4;

#[derive(Serialize)]
pub(super) struct PageData {
    /// By name, the text that a search looks for a crate in.
    pub crates: BTreeMap<&'static str, String>,
    /// The JSON of a [`Table`], compressed by zlib, in Base64.
    pub table: String,
}

impl PageData {
    pub fn of(entries: &[&Entry], pastes: &[String]) -> Self {
        let mut pastes = Vec::from_iter(entries.iter().zip(pastes));
        // With the largest pastes stored first, a small one is mostly a few runs of their lines.
        pastes.sort_by_key(|(_, paste)| Reverse(paste.len()));
        let mut table = Table::default();
        for (entry, paste) in pastes {
            table.add(&entry.name, paste);
        }
        Self {
            crates: entries.iter().map(|it| (it.krate.name, it.krate.words())).collect(),
            table: BASE64_STANDARD
                .encode(compress_to_vec_zlib(json(&table).as_bytes(), COMPRESSION)),
        }
    }

    /// The content of a `<script>` element. It has no `<`, which could end that or open a comment.
    pub fn html(&self) -> Html {
        Html(json(self).replace('<', r"\u003c"))
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
