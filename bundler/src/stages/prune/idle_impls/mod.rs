//! Finding idle impls: trait impls that a program does not need, which no lint reports.
//!
//! This only guesses, by the names of compiled functions and by error messages. The caller has
//! rustc confirm each guess.

mod header;

use rustc_hash::FxHashSet;

use self::header::Header;
use super::Selection;
use crate::host::rustc::Diagnostics;
use crate::stages::resolve::{Namespace, Resolver, Viewpoint};
use crate::stages::sources::path::Path;
use crate::stages::sources::{ItemId, Kind, Program};

/// Traits whose impls change what code means without any call of their methods.
const STRUCTURAL: [&str; 7] = ["Copy", "Deref", "DerefMut", "Drop", "Send", "Sync", "Unpin"];

/// The impls that are taken to be idle so far.
pub(crate) struct IdleImpls<'a>(Vec<Candidate<'a>>);

struct Candidate<'a> {
    id: ItemId,
    header: Header<'a>,
    /// The trait's name and those of its members.
    names: Vec<&'a str>,
}

type Words<'w> = FxHashSet<&'w str>;
type Fit<'f> = dyn Fn(&Candidate<'_>, &Words<'_>) -> bool + 'f;

impl<'a> IdleImpls<'a> {
    /// The libraries' trait impls in `selection` that `eligible` allows, except for those that a
    /// compiled function seems to belong to. `symbols` has the names of the compiled functions.
    pub fn new(
        program: &'a Program<'a>,
        resolver: &Resolver,
        selection: &Selection,
        eligible: impl Fn(ItemId) -> bool,
        symbols: &[String],
    ) -> Self {
        let ids = program
            .ids()
            .filter(|&id| selection.keeps(id) && program[id].is_library && eligible(id));
        let mut idle = Self(ids.filter_map(|id| Candidate::of(program, resolver, id)).collect());
        let compiled: Vec<_> = symbols.iter().filter_map(|it| Header::of_symbol(it)).collect();
        idle.spare_those_for(&compiled);
        idle
    }

    pub fn ids(&self) -> impl Iterator<Item = ItemId> {
        self.0.iter().map(|candidate| candidate.id)
    }

    /// Takes off the list the impls whose absence best explains the compiler's `errors`. Returns
    /// whether there was any.
    pub fn spare_for(&mut self, errors: &Diagnostics) -> bool {
        // A number whose type is still open gets the default one.
        let settled = |text: &str| text.replace("{integer}", "i32").replace("{float}", "f64");
        let bounds: Vec<_> = errors.unmet_bounds().map(|it| it.map(settled)).collect();
        let bounds: Vec<_> = bounds.iter().map(|[of, to]| Header::printed(to, of)).collect();
        if self.spare_those_for(&bounds) {
            return true;
        }
        let errors: Vec<_> = errors.error_texts().iter().map(|it| settled(it)).collect();
        let errors: Vec<_> = errors.iter().map(|error| words(error)).collect();
        let named = |it: &Candidate<'_>, words: &Words<'_>| {
            it.names.iter().any(|name| words.contains(name))
        };
        let types = |it: &Candidate<'_>, words: &Words<'_>| it.types_among(words);
        // The ways to match an impl to an error, strictest first. One missing impl causes many
        // vaguer errors too, so a looser way is tried only if the stricter ones match nothing, and
        // then for one error only.
        let fits: [&Fit<'_>; 5] = [
            &|it, words| named(it, words) && types(it, words) == it.header.types().count(),
            &|it, words| named(it, words) && types(it, words) > 0,
            &|it, words| types(it, words) == it.header.types().count().max(1),
            &|it, words| named(it, words),
            &|it, words| types(it, words) > 0,
        ];
        let [strictest, looser @ ..] = fits;
        self.spare(|it| errors.iter().any(|words| strictest(it, words)))
            || looser.iter().any(|fit| errors.iter().any(|words| self.spare(|it| fit(it, words))))
    }

    fn spare_those_for(&mut self, printed: &[Header<'_>]) -> bool {
        self.spare(|it| printed.iter().any(|header| it.header.covers(header)))
    }

    fn spare(&mut self, is_needed: impl Fn(&Candidate<'a>) -> bool) -> bool {
        let before = self.0.len();
        self.0.retain(|candidate| !is_needed(candidate));
        self.0.len() < before
    }
}

impl<'a> Candidate<'a> {
    fn of(program: &'a Program<'a>, resolver: &Resolver, id: ItemId) -> Option<Self> {
        let header = Header::written(program, resolver, id)?;
        let name = Some(header.name()).filter(|it| !STRUCTURAL.contains(it))?;
        let (Kind::Impl { of, .. }, source) = (&program[id].kind, program[id].source()) else {
            return None;
        };
        let (path, _) = Path::at(source, of.as_ref()?.start)?;
        let declared =
            resolver.path(program, Viewpoint::of(program, id), source, &path, Namespace::Type);
        let members = declared.items().chain([id]).flat_map(|it| program.contents(it));
        let members =
            members.filter(|&it| matches!(program[it].kind, Kind::Member { is_type: false }));
        let names = [name].into_iter().chain(members.filter_map(|it| program[it].name())).collect();
        Some(Self { id, header, names })
    }

    fn types_among(&self, words: &Words<'_>) -> usize {
        self.header.types().filter(|name| words.contains(name)).count()
    }
}

fn words(text: &str) -> Words<'_> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').collect()
}
