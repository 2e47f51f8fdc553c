//! Finding idle impls: trait impls that a program does not need, which no lint reports.
//!
//! This only guesses, by the words in the names of compiled functions and in error messages.
//! The caller has rustc confirm each guess.

use rustc_hash::FxHashSet;

use super::Selection;
use crate::stages::resolve::{Namespace, Resolver, Viewpoint};
use crate::stages::sources::mention::{self, Mention};
use crate::stages::sources::path::Path;
use crate::stages::sources::{ItemId, Kind, Program};

/// Traits whose impls change what code means without any call of their methods.
const STRUCTURAL: [&str; 7] = ["Copy", "Deref", "DerefMut", "Drop", "Send", "Sync", "Unpin"];

/// The impls that are taken to be idle so far.
pub(crate) struct IdleImpls<'a>(Vec<Candidate<'a>>);

struct Candidate<'a> {
    id: ItemId,
    /// The trait's name and those of its members.
    names: Vec<&'a str>,
    /// The names of the types in its header. Aliases and generic parameters are left out, since
    /// rustc prints other names for them.
    types: Vec<&'a str>,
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
        let mut compiled = FxHashSet::default();
        for symbol in symbols.iter().filter(|it| it.contains(" as ") || it.contains(" for ")) {
            let words = words(symbol);
            let of_the_trait = || idle.0.iter().filter(|it| words.contains(it.names[0]));
            let is_exact = |it: &&Candidate<'_>| it.types_among(&words) == it.types.len();
            // A symbol leaves out generic arguments that have their default value. So if no impl
            // has all of its types in the symbol, any that has some of them counts.
            let has_exact = of_the_trait().any(|it| is_exact(&it));
            let fits = |it: &_| is_exact(it) || !has_exact && it.types_among(&words) > 0;
            compiled.extend(of_the_trait().filter(fits).map(|it| it.id));
        }
        idle.spare(|it| compiled.contains(&it.id));
        idle
    }

    pub fn ids(&self) -> impl Iterator<Item = ItemId> {
        self.0.iter().map(|candidate| candidate.id)
    }

    /// Takes off the list the impls whose absence best explains the compiler's `errors`. Returns
    /// whether there was any.
    pub fn spare_for(&mut self, errors: &[String]) -> bool {
        let errors: Vec<_> = errors.iter().map(|error| words(error)).collect();
        let named = |it: &Candidate<'_>, words: &Words<'_>| {
            it.names.iter().any(|name| words.contains(name))
        };
        let types = |it: &Candidate<'_>, words: &Words<'_>| it.types_among(words);
        // The ways to match an impl to an error, strictest first. One missing impl causes many
        // vaguer errors too, so a looser way is tried only if the stricter ones match nothing.
        let fits: [&Fit<'_>; 5] = [
            &|it, words| named(it, words) && types(it, words) == it.types.len(),
            &|it, words| named(it, words) && types(it, words) > 0,
            &|it, words| !it.types.is_empty() && types(it, words) == it.types.len(),
            &|it, words| named(it, words),
            &|it, words| types(it, words) > 0,
        ];
        fits.iter().any(|fit| self.spare(|it| errors.iter().any(|words| fit(it, words))))
    }

    fn spare(&mut self, is_needed: impl Fn(&Candidate<'a>) -> bool) -> bool {
        let before = self.0.len();
        self.0.retain(|candidate| !is_needed(candidate));
        self.0.len() < before
    }
}

impl<'a> Candidate<'a> {
    fn of(program: &'a Program<'a>, resolver: &Resolver, id: ItemId) -> Option<Self> {
        let Kind::Impl { of: Some(of), target, parameters } = &program[id].kind else {
            return None;
        };
        let source = program[id].source();
        let mentions =
            [of, target].into_iter().flat_map(|tokens| mention::scan(source, tokens.clone(), None));
        let mut header = mentions.filter_map(|mention| {
            let Mention::Path(it) = mention else { return None };
            let name = source.name(*it.path.segments.last()?);
            let found = resolver.path(
                program,
                Viewpoint::of(program, id),
                source,
                &it.path,
                Namespace::Type,
            );
            let is_variable = name == "Self"
                || parameters.iter().any(|&at| source.name(at) == source.name(it.path.start));
            match found.items().next().map(|id| &program[id]) {
                Some(item) if matches!(item.kind, Kind::Alias) => None,
                item => item.map_or(Some(name), |it| it.name()).filter(|_| !is_variable),
            }
        });
        let name = header.next().filter(|name| !STRUCTURAL.contains(name))?;
        let (path, _) = Path::at(source, of.start)?;
        let types = header.collect();
        let declared =
            resolver.path(program, Viewpoint::of(program, id), source, &path, Namespace::Type);
        let members = declared.items().chain([id]).flat_map(|it| program.contents(it));
        let members =
            members.filter(|&it| matches!(program[it].kind, Kind::Member { is_type: false }));
        let names = [name].into_iter().chain(members.filter_map(|it| program[it].name())).collect();
        Some(Self { id, names, types })
    }

    fn types_among(&self, words: &Words<'_>) -> usize {
        self.types.iter().filter(|name| words.contains(*name)).count()
    }
}

fn words(text: &str) -> Words<'_> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').collect()
}
