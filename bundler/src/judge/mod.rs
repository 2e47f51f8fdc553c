//! What each online judge compiles a submission with. The facts are in `judges.toml`.

mod crates;

use std::sync::LazyLock;

pub(crate) use crates::JudgeCrate;
pub use crates::JudgeCrate as Crate;
use semver::Version;
use serde::Deserialize;

use crate::base::edition::Edition;
use crate::base::error::Error;
use crate::base::suggest;

/// An online judge. `None` and empty lists mean that nothing is confirmed.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Judge {
    /// What `--judge` takes.
    pub name: String,
    /// What people call it.
    pub title: String,
    /// The domains of its site.
    #[serde(default)]
    pub hosts: Vec<String>,
    /// The version of its compiler.
    pub rustc: Option<String>,
    /// The editions that it offers, oldest first.
    #[serde(default)]
    pub editions: Vec<Edition>,
    /// The names that it passes to `--cfg`.
    #[serde(default)]
    pub cfg: Vec<String>,
    /// The crates that a submission may use.
    #[serde(default)]
    pub crates: Vec<JudgeCrate>,
    /// The largest submission, in bytes.
    pub source_limit: Option<usize>,
    /// The main thread's stack, in bytes.
    pub stack: Option<u64>,
    /// Where these facts come from.
    pub sources: Vec<String>,
    /// The date of the newest evidence.
    pub checked: String,
}

/// Every judge that sente knows.
pub fn all() -> &'static [Judge] {
    #[derive(Deserialize)]
    struct Table {
        judge: Vec<Judge>,
    }
    static TABLE: LazyLock<Table> = LazyLock::new(|| {
        toml::from_str(include_str!("judges.toml")).expect("the table of judges is well formed")
    });
    &TABLE.judge
}

/// The judge called `name`, in any letter case.
pub fn find(name: &str) -> Result<&'static Judge, Error> {
    all().iter().find(|judge| judge.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let help = match suggest::nearest(name, all().iter().map(|judge| judge.name.as_str())) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => "`sente judges` lists them".to_owned(),
        };
        Error::new(format!("there is no judge called `{name}`")).help(help)
    })
}

/// The judge whose site is at `host`, or at a domain above it.
pub(crate) fn at_host(host: &str) -> Option<&'static Judge> {
    let host = format!(".{}", host.to_ascii_lowercase());
    all().iter().find(|judge| judge.hosts.iter().any(|it| host.ends_with(&format!(".{it}"))))
}

impl Judge {
    /// The edition in which to submit code written in `own`: the nearest on offer, newer if possible.
    /// If the offer is not known, it is the nearest that the judge's compiler has.
    pub(crate) fn edition_for(&self, own: Edition) -> Edition {
        let newer = self.editions.iter().find(|&&edition| edition >= own);
        let possible = || self.rustc_version().map_or(own, |it| own.min(Edition::newest_of(&it)));
        newer.or(self.editions.last()).copied().unwrap_or_else(possible)
    }

    pub(crate) fn rustc_version(&self) -> Option<Version> {
        self.rustc.as_ref()?.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_judge_has_sources_and_a_compiler_that_knows_its_editions() {
        for judge in all() {
            let rustc = judge.rustc_version().unwrap();
            assert!(judge.editions.iter().all(|edition| edition.first_rustc() <= rustc));
            assert!(judge.editions.is_sorted() && !judge.sources.is_empty(), "{}", judge.name);
            assert!(judge.crates.iter().all(|krate| krate.version.parse::<Version>().is_ok()));
        }
    }

    #[test]
    fn the_own_edition_stays_where_it_is_offered_or_may_be() {
        let edition = |name, own| find(name).unwrap().edition_for(own);
        assert_eq!(edition("codeforces", Edition::E2024), Edition::E2024);
        assert_eq!(edition("codeforces", Edition::E2018), Edition::E2021);
        assert_eq!(edition("kattis", Edition::E2024), Edition::E2021);
        assert_eq!(edition("aoj", Edition::E2018), Edition::E2018);
        assert_eq!(edition("aoj", Edition::E2024), Edition::E2021);
        assert_eq!(edition("yukicoder", Edition::E2024), Edition::E2024);
    }
}
