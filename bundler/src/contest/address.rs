//! Which problem the address of a page is for.

use http::Uri;

use crate::judge::{self, Judge};

/// Parameters that choose how a page is shown, and not which.
const COSMETIC: [&str; 4] = ["lang", "locale", "mobile", "tab"];

pub(super) struct Address {
    pub judge: Option<&'static Judge>,
    /// What contestants call the problem, if sente knows the site's addresses.
    pub id: Option<String>,
    /// What the addresses of one page have in common.
    page: String,
}

impl Address {
    pub fn of(url: &str) -> Option<Self> {
        let url: Uri = url.parse().ok()?;
        let host = url.host()?.to_ascii_lowercase();
        let judge = judge::at_host(&host);
        let parts: Vec<_> = url.path().split('/').filter(|part| !part.is_empty()).collect();
        let is_telling = |pair: &&str| !COSMETIC.contains(&pair.split('=').next().unwrap_or(pair));
        let query = url.query().unwrap_or_default().split('&').filter(|it| !it.is_empty());
        let page = match (judge, &parts[..]) {
            // Each contest and each site of Kattis has its own address for a problem.
            (Some(judge), [.., "problems", name]) if judge.name == "kattis" => vec!["kattis", name],
            _ => [host.trim_start_matches("www.")]
                .into_iter()
                .chain(parts.clone())
                .chain(query.filter(is_telling))
                .collect(),
        };
        Some(Self { judge, id: judge.and_then(|it| id_at(it, &parts)), page: page.join("/") })
    }

    /// Whether it is for the same problem as `other`. An address that sente does not know may be
    /// that of a whole contest, so the titles have to agree too.
    pub fn agrees_with(&self, other: &Self, has_same_title: bool) -> bool {
        match (&self.id, &other.id) {
            (Some(own), Some(theirs)) => own.eq_ignore_ascii_case(theirs),
            _ => has_same_title && self.page == other.page,
        }
    }
}

fn id_at(judge: &Judge, path: &[&str]) -> Option<String> {
    Some(match (judge.name.as_str(), path) {
        ("atcoder", ["contests", _, "tasks", task] | ["tasks", task]) => (*task).to_owned(),
        (
            "codeforces",
            [.., "contest" | "gym", contest, "problem", index]
            | ["problemset", "problem" | "gymProblem", contest, index]
            | ["problemsets", "acmsguru", "problem", contest, index],
        ) => format!("cf{contest}_{index}"),
        ("cses", ["problemset", "task", task]) => format!("cses_{task}"),
        ("library-checker", ["problem", task]) => format!("lc_{task}"),
        ("yukicoder", ["problems", "no", task]) => format!("yuki_{task}"),
        _ => return None,
    })
}
