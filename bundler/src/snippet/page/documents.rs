//! The guides and worked solutions that are built into the tool as text.

static DOCUMENTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/documents.rs"));

#[derive(Clone, Copy)]
pub(super) struct Document {
    /// Its path in the repository, such as `docs/guide-dp.md` or `problems/dp_k/main.rs`.
    pub path: &'static str,
    pub text: &'static str,
}

impl Document {
    /// Its anchor in the page, such as `docs/guide-dp` or `problems/dp_k`.
    pub fn id(&self) -> String {
        let stem = self.path.rsplit_once('.').map_or(self.path, |(stem, _)| stem);
        stem.trim_end_matches("/main").to_owned()
    }
}

pub(super) fn all() -> impl Iterator<Item = Document> {
    DOCUMENTS.iter().map(|&(path, text)| Document { path, text })
}

pub(super) fn guides() -> impl Iterator<Item = Document> {
    all().filter(|it| it.path.starts_with("docs/"))
}

pub(super) fn solutions() -> impl Iterator<Item = Document> {
    all().filter(|it| it.path.starts_with("problems/"))
}
