//! `cfg` predicates, and which of them sente decides.

use std::collections::BTreeSet;
use std::env::consts;
use std::fmt;
use std::ops::Range;

use super::cfg_select;
use crate::base::error::Result;
use crate::base::text::Builder;
use crate::base::tokens::{Source, Span, TokenKind};
use crate::host::rustc::CfgOption;
use crate::judge;
use crate::stages::project::{CrateId, Project};

#[derive(Clone, Debug, Eq, PartialEq)]
pub(crate) enum Cfg {
    Known(bool),
    Set(CfgOption),
    Not(Box<Cfg>),
    All(Vec<Cfg>),
    Any(Vec<Cfg>),
    /// Tokens that do not parse as a predicate, as when they hold a macro's `$variable`.
    Tokens(String),
}

impl Cfg {
    pub fn parse(source: &Source, tokens: Range<usize>) -> Self {
        let first = tokens.start;
        let tokens = first..tokens.end - usize::from(source.before(tokens.end, 1) == ",");
        let name = || source.name(first).to_owned();
        let parts = || source.list(source.inside(first + 1)).map(|part| Self::parse(source, part));
        let is_call = source.get(first + 1) == "(" && source.next(first + 1) == tokens.end;
        let value = source.string(first + 2).filter(|_| source.get(first + 1) == "=");
        match (source.get(first), tokens.len()) {
            ("all", _) if is_call => Self::All(parts().collect()),
            ("any", _) if is_call => Self::Any(parts().collect()),
            ("not", _) if is_call => {
                Self::Not(Self::parse(source, source.inside(first + 1)).into())
            }
            ("true", 1) => Self::Known(true),
            ("false", 1) => Self::Known(false),
            (_, 1) if source.kind(first) == TokenKind::Word => Self::Set((name(), None)),
            (_, 3) if value.is_some() => Self::Set((name(), value)),
            _ => Self::Tokens(source.slice(tokens).to_owned()),
        }
    }

    /// That of a `[target.PLATFORM]` table. A triple is left open.
    pub fn of_platform(platform: &str) -> Self {
        let source = Source::lex(Builder::from(platform).finish()).ok();
        let source = source.filter(|it| it.matches(0, &["cfg", "("]));
        source
            .map_or_else(|| Self::Tokens(platform.to_owned()), |it| Self::parse(&it, it.inside(1)))
    }

    /// The predicate simplified by all that sente decides for `krate`, such as its features. What
    /// remains is for the judge's compiler.
    pub fn settle(&self, project: &Project, krate: CrateId) -> Result<Self> {
        self.reduce(&|setting| decide(project, krate, setting))
    }

    /// The predicate as the judge's compiler takes it if it is left as it is: nothing that sente
    /// decides is set there.
    pub fn as_judged(&self, project: &Project, krate: CrateId) -> Result<Self> {
        self.reduce(&|setting| Ok(decide(project, krate, setting)?.map(|_| false)))
    }

    /// The predicate simplified by the settings that `decide` knows.
    pub fn given(&self, decide: impl Fn(&CfgOption) -> Option<bool>) -> Self {
        self.reduce(&|setting| Ok(decide(setting))).unwrap_or_else(|_| self.clone())
    }

    /// Whether it is certainly true on a machine with just these `settings`.
    pub fn holds_with(&self, settings: &[CfgOption]) -> bool {
        self.given(|setting| Some(settings.contains(setting))) == Self::Known(true)
    }

    /// Whether it may be true on a platform that a judge could have.
    pub fn may_hold_on_a_judge(&self) -> bool {
        let ruled_out = |(name, value): &CfgOption| {
            value.as_ref().is_some_and(|it| !is_possible(name, it)).then_some(false)
        };
        self.given(ruled_out) != Self::Known(false)
    }

    fn reduce(&self, decide: &impl Fn(&CfgOption) -> Result<Option<bool>>) -> Result<Self> {
        let join = |parts: &[Self], neutral: bool, build: fn(Vec<Self>) -> Self| {
            let mut rest = Vec::new();
            for part in parts {
                match part.reduce(decide)? {
                    Self::Known(value) if value == neutral => {}
                    Self::Known(value) => return Ok(Self::Known(value)),
                    open => rest.push(open),
                }
            }
            Ok(if rest.is_empty() { Self::Known(neutral) } else { build(rest) })
        };
        match self {
            Self::Known(_) | Self::Tokens(_) => Ok(self.clone()),
            Self::Set(setting) => Ok(decide(setting)?.map_or_else(|| self.clone(), Self::Known)),
            Self::Not(inner) => Ok(match inner.reduce(decide)? {
                Self::Known(value) => Self::Known(!value),
                open => Self::Not(open.into()),
            }),
            Self::All(parts) => join(parts, true, Self::All),
            Self::Any(parts) => join(parts, false, Self::Any),
        }
    }
}

/// The tokens of the predicate, if the token at `at` starts `cfg(..)`, `cfg!(..)` or `cfg_attr(..)`.
pub(crate) fn predicate_at(source: &Source, at: usize) -> Option<Range<usize>> {
    let in_attribute =
        || matches!(source.before(at, 1), "[" | "," | "(") && source.get(at + 1) == "(";
    match source.get(at) {
        "cfg" if source.get(at + 1) == "!" && source.kind(at + 2) == TokenKind::Open => {
            Some(source.inside(at + 2))
        }
        "cfg" if in_attribute() && encloses_attribute(source, at) => Some(source.inside(at + 1)),
        // A `cfg(feature = "...")` outside an attribute is taken to be an argument that a macro
        // will put into one.
        "cfg"
            if source.get(at + 1) == "("
                && source.inside(at + 1).any(|at| source.matches(at, &["feature", "="])) =>
        {
            Some(source.inside(at + 1))
        }
        "cfg_attr" if in_attribute() => source.list(source.inside(at + 1)).next(),
        _ => None,
    }
}

/// The predicates of the `cfg`, `cfg_attr` or `cfg_select!` at `at` that hold no macro variable.
pub(crate) fn whole_predicates_at(
    source: &Source,
    at: usize,
) -> impl Iterator<Item = Range<usize>> {
    let all = predicate_at(source, at).into_iter().chain(cfg_select::predicates(source, at));
    all.filter(|it| !it.is_empty() && it.clone().all(|at| source.get(at) != "$"))
}

/// Whether the `arguments` of a macro name something that is set in `krate`, outside any whole
/// predicate. Only `feature = "name"` counts, unless the macro `may_piece` a predicate together.
pub(super) fn names_a_setting(
    project: &Project,
    krate: CrateId,
    arguments: &Span,
    may_piece: bool,
) -> bool {
    let (source, krate) = (&*arguments.source, &project[krate]);
    let script = krate.script.as_ref().filter(|_| may_piece).and_then(|it| it.output().ok());
    let set = project.cfg.iter().chain(script.into_iter().flat_map(|it| &it.cfg));
    let whole = arguments.tokens.clone().flat_map(|at| whole_predicates_at(source, at)).flatten();
    let whole: BTreeSet<_> = whole.collect();
    arguments.tokens.clone().filter(|at| !whole.contains(at)).any(|at| {
        let may_be_feature = may_piece || source.matches(at.saturating_sub(2), &["feature", "="]);
        may_be_feature && source.string(at).is_some_and(|it| krate.features.contains(&it))
            || may_piece && set.clone().any(|(name, _)| name == source.name(at))
    })
}

/// Whether the token at `at` is the first in an attribute, or an attribute within `cfg_attr`.
pub(crate) fn encloses_attribute(source: &Source, at: usize) -> bool {
    let previous_tree = |&at: &usize| at.checked_sub(1).map(|at| source.partner(at).min(at));
    let mut earlier = std::iter::successors(Some(at), previous_tree);
    let Some(first) = earlier.find(|&at| source.kind(at.wrapping_sub(1)) == TokenKind::Open) else {
        return false;
    };
    match source.before(first, 2) {
        "#" => true,
        "!" => source.before(first, 3) == "#",
        word => word == "cfg_attr",
    }
}

/// Whether `setting` holds in `krate`, or `None` if that is for the judge's compiler to say.
fn decide(project: &Project, krate: CrateId, setting: &CfgOption) -> Result<Option<bool>> {
    let (name, value) = (setting.0.as_str(), setting.1.as_deref());
    if project.cfg.contains(setting) {
        return Ok(Some(true));
    }
    Ok(match name {
        "feature" if value.is_some_and(|value| project[krate].features.contains(value)) => {
            Some(true)
        }
        // A script can set one too. Those of published crates are not run just to ask.
        "feature" if project[krate].is_published => Some(false),
        "test" | "doc" | "doctest" | "docsrs" | "clippy" | "miri" | "rustfmt" => Some(false),
        "debug_assertions" | "overflow_checks" | "panic" | "unix" | "windows" => None,
        _ if name.starts_with("target_") => {
            // Published crates have code for dozens of platforms, which would fill a bundle.
            let ruled_out =
                project[krate].is_published && value.is_some_and(|it| !is_possible(name, it));
            ruled_out.then_some(false)
        }
        _ if judge::all().iter().any(|judge| judge.cfg.contains(&setting.0)) => {
            project.judge.is_some_and(|judge| !judge.cfg.is_empty()).then_some(false)
        }
        _ => match &project[krate].script {
            Some(script) => Some(script.output()?.cfg.contains(setting)),
            None => Some(false),
        },
    })
}

/// Whether a judge could be such a target: Linux, Windows or macOS on x86 or Arm, or this machine.
fn is_possible(name: &str, value: &str) -> bool {
    match name {
        "target_os" => ["linux", "windows", "macos", consts::OS].contains(&value),
        "target_arch" => ["x86", "x86_64", "arm", "aarch64", consts::ARCH].contains(&value),
        "target_family" => ["unix", "windows"].contains(&value),
        "target_pointer_width" => ["32", "64"].contains(&value),
        _ => true,
    }
}

impl fmt::Display for Cfg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list =
            |parts: &[Self]| parts.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            // The literals `true` and `false` are newer than some judges' compilers.
            Self::Known(true) => f.write_str("all()"),
            Self::Known(false) => f.write_str("any()"),
            Self::Set((name, None)) | Self::Tokens(name) => f.write_str(name),
            Self::Set((name, Some(value))) => write!(f, "{name} = {value:?}"),
            Self::Not(inner) => write!(f, "not({inner})"),
            Self::All(parts) => write!(f, "all({})", list(parts)),
            Self::Any(parts) => write!(f, "any({})", list(parts)),
        }
    }
}
