//! Rust's editions.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::base::error::Error;

/// A Rust edition. Later editions compare greater.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[serde(try_from = "String")]
#[non_exhaustive]
pub enum Edition {
    /// Rust 2015.
    E2015 = 2015,
    /// Rust 2018.
    E2018 = 2018,
    /// Rust 2021.
    E2021 = 2021,
    /// Rust 2024.
    E2024 = 2024,
}

impl Edition {
    const ALL: [Self; 4] = [Self::E2015, Self::E2018, Self::E2021, Self::E2024];

    /// Each edition from `self` up to `last`, paired with the one that follows it.
    pub(crate) fn steps_to(self, last: Self) -> impl Iterator<Item = (Self, Self)> {
        let steps = Self::ALL.into_iter().zip(Self::ALL.into_iter().skip(1));
        steps.filter(move |&(from, to)| self <= from && to <= last)
    }

    /// The newest edition that `rustc` has.
    pub(crate) fn newest_of(rustc: &semver::Version) -> Self {
        Self::ALL.into_iter().rfind(|it| it.first_rustc() <= *rustc).unwrap_or(Self::E2015)
    }

    /// The first stable compiler that has this edition.
    pub(crate) fn first_rustc(self) -> semver::Version {
        let minor = match self {
            Self::E2015 => 0,
            Self::E2018 => 31,
            Self::E2021 => 56,
            Self::E2024 => 85,
        };
        semver::Version::new(1, minor, 0)
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u16).fmt(f)
    }
}

impl FromStr for Edition {
    type Err = Error;

    fn from_str(year: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|edition| edition.to_string() == year).ok_or_else(|| {
            Error::new(format!("`{year}` is not one of the editions 2015, 2018, 2021 and 2024"))
        })
    }
}

impl TryFrom<String> for Edition {
    type Error = Error;

    fn try_from(year: String) -> Result<Self, Error> {
        year.parse()
    }
}
