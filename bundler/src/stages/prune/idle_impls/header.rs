//! Whether an impl is one that rustc means by a type and a trait that it prints.

use std::ops::Range;

use crate::base::tokens::TokenKind;
use crate::stages::resolve::{Namespace, Resolver, Viewpoint};
use crate::stages::sources::path::Path;
use crate::stages::sources::{ItemId, Kind, Program};

/// Stands for any one type.
const ANY: &str = "_";

/// A type or a trait, as tokens with no paths and no lifetimes.
pub(super) type Spelling<'a> = Vec<&'a str>;

/// `Type: Trait`, for which there is or has to be an impl.
pub(super) struct Header<'a> {
    pub implementor: Spelling<'a>,
    /// The trait's name, and its arguments with their brackets.
    pub of: Spelling<'a>,
}

impl<'a> Header<'a> {
    /// That of the impl `id`, if it is a trait's. Parameters and most aliases stand for any type.
    pub fn written(program: &'a Program<'a>, resolver: &Resolver, id: ItemId) -> Option<Self> {
        let Kind::Impl { of: Some(of), target, parameters } = &program[id].kind else {
            return None;
        };
        let (source, from) = (program[id].source(), Viewpoint::of(program, id));
        let printed_name = |path: &Path| {
            let found = resolver.path(program, from, source, path, Namespace::Type);
            let first = source.name(path.start);
            match &Vec::from_iter(found.items().map(|id| &program[id]))[..] {
                _ if first == "Self" || parameters.iter().any(|&at| source.name(at) == first) => {
                    None
                }
                [] => path.segments.last().map(|&at| source.name(at)),
                [alias, others @ ..] if matches!(alias.kind, Kind::Alias) => {
                    let (source, end) = (alias.source(), alias.span.tokens.end);
                    let is_plain = others.is_empty() && source.before(end, 3) == "=";
                    Some(source.before(end, 2))
                        .filter(|it| is_plain && it.starts_with(['f', 'i', 'u']))
                }
                [item, ..] => item.name(),
            }
        };
        let spell = |Range { start: mut at, end }| {
            let mut spelling = Spelling::new();
            while at < end {
                let path = Path::at(source, at);
                match &path {
                    Some((path, _)) => spelling.push(printed_name(path).unwrap_or(ANY)),
                    None if source.kind(at) == TokenKind::Lifetime => {}
                    None => spelling.extend(spelled(source.get(at))),
                }
                at = path.map_or(at + 1, |(_, end)| end);
            }
            spelling
        };
        Some(Self { implementor: spell(target.clone()), of: spell(of.clone()) })
    }

    pub fn printed(implementor: &'a str, of: &'a str) -> Self {
        Self { implementor: spelled(implementor), of: spelled(of) }
    }

    /// That of the function `<Type as Trait>::method`.
    pub fn of_symbol(symbol: &'a str) -> Option<Self> {
        let all = spelled(symbol.strip_prefix('<')?);
        let (implementor, rest) = all.split_at(length_of_type(&all));
        let of = rest.strip_prefix(&["as"])?;
        Some(Self { implementor: implementor.to_vec(), of: of[..length_of_type(of)].to_vec() })
    }

    pub fn name(&self) -> &'a str {
        self.of.first().copied().unwrap_or_default()
    }

    /// The names of its types.
    pub fn types(&self) -> impl Iterator<Item = &'a str> {
        let all = self.of.iter().skip(1).chain(&self.implementor).copied();
        all.filter(|it| {
            it.starts_with(char::is_alphabetic) && !matches!(*it, "dyn" | "mut" | "const")
        })
    }

    /// Whether this impl is for the `printed` header.
    pub fn covers(&self, printed: &Header<'_>) -> bool {
        // rustc leaves out an argument that has its default value, which is nearly always `Self`.
        let [own, theirs] = [self, printed].map(|it| match it.of.len() {
            0 | 1 => [&["<"], &it.implementor[..], &[">"]].concat(),
            _ => it.of[1..].to_vec(),
        });
        self.name() == printed.name()
            && matches(&self.implementor, &printed.implementor)
            && (self.of.len() == 1 && printed.of.len() == 1 || matches(&own, &theirs))
    }
}

fn spelled(text: &str) -> Spelling<'_> {
    let is_part = |c: char| c.is_alphanumeric() || matches!(c, '_' | '\'' | ':');
    let (mut spelling, mut rest) = (Spelling::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let length = if rest.starts_with("->") { 2 } else { word.max(first.len_utf8()) };
        let (token, after) = rest.split_at(length);
        spelling.extend(token.rsplit("::").next().filter(|it| !it.is_empty() && first != '\''));
        rest = after.trim_start();
    }
    spelling
}

/// How many of `tokens` the type at their start has.
fn length_of_type(tokens: &[&str]) -> usize {
    let mut depth = 0;
    let ends_it = |token: &&str| {
        depth += i32::from(matches!(*token, "<" | "(" | "["))
            - i32::from(matches!(*token, ">" | ")" | "]"));
        depth < 0 || depth == 0 && matches!(*token, "," | ";" | "as")
    };
    tokens.iter().position(ends_it).unwrap_or(tokens.len())
}

/// Whether the two can be the same type. Either may lack generic arguments at the end of a list.
fn matches(mut own: &[&str], mut printed: &[&str]) -> bool {
    while let ([a, own_rest @ ..], [b, printed_rest @ ..]) = (own, printed) {
        (own, printed) = match (*a, *b) {
            (ANY, _) | (_, ANY) => {
                (&own[length_of_type(own)..], &printed[length_of_type(printed)..])
            }
            _ if a == b => (own_rest, printed_rest),
            (",", ">" | ")") => (&own_rest[length_of_type(own_rest)..], printed),
            (">", ",") => (own, &printed_rest[length_of_type(printed_rest)..]),
            _ => return false,
        };
        if (*a == ANY || *b == ANY)
            && matches!((*a, *b), (_, "," | ">" | ")") | ("," | ">" | ")", _))
        {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_impl_covers_only_its_own_types() {
        for (implementor, of, symbol, covers) in [
            ("&Big", "Div<u32>", "<&a::Big as core::ops::Div<u32>>::div", true),
            ("Big", "Div<u32>", "<&a::Big as core::ops::Div<u32>>::div", false),
            ("u32", "Div<Big>", "<a::Big as core::ops::Div<u32>>::div", false),
            ("Big", "Div<Big>", "<a::Big as core::ops::Div>::div", true),
            ("Big", "Div<&Big>", "<a::Big as core::ops::Div>::div", false),
            (
                "Pair<_, Yes>",
                "Swap",
                "<b::Pair<Vec<(u8, u8)>, b::Yes> as b::Swap>::swap::<u8>",
                true,
            ),
            ("Pair<_, No>", "Swap", "<b::Pair<Vec<u8>, b::Yes> as b::Swap>::swap", false),
            ("Vec<u8>", "Swap", "<Vec<u8, Global> as b::Swap>::swap", true),
            ("(_, _)", "Bounded", "<u8 as c::Bounded>::min", false),
            ("_", "Bounded", "<fn() -> u8 as c::Bounded>::min", true),
        ] {
            let printed = Header::of_symbol(symbol).unwrap();
            assert_eq!(Header::printed(implementor, of).covers(&printed), covers, "{symbol}");
        }
    }
}
