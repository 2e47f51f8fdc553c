//! The macros whose calls may expand to some kind of code, found by their names alone.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Kind, Program};
use crate::base::tokens::{Source, TokenKind};

/// Names of macros. Macros of one name are not told apart, so the set errs on the large side.
#[derive(Default)]
pub(crate) struct MacroSet(FxHashSet<String>);

impl MacroSet {
    /// The macros whose rules pass `test`, and those whose rules name such a macro.
    pub fn leading_to(program: &Program<'_>, test: impl Fn(&Source, Range<usize>) -> bool) -> Self {
        let mut pending = Vec::new();
        let mut named_by = FxHashMap::<&str, Vec<&str>>::default();
        for item in program.ids().map(|id| &program[id]) {
            let (source, Some(name)) = (item.source(), item.name()) else { continue };
            let named = match &item.kind {
                Kind::Macro { .. } => {
                    pending.extend(test(source, item.own_tokens()).then_some(name));
                    item.own_tokens()
                }
                Kind::Import(import) if source.before(import.last, 1) == "as" => {
                    import.last - 2..import.last - 1
                }
                _ => continue,
            };
            for at in named.filter(|&at| source.kind(at) == TokenKind::Word) {
                named_by.entry(source.name(at)).or_default().push(name);
            }
        }
        let mut names = FxHashSet::default();
        while let Some(name) = pending.pop() {
            names.insert(name.to_owned());
            pending.extend(named_by.remove(name).unwrap_or_default());
        }
        Self(names)
    }

    /// Whether any of `tokens` is the name of one of the macros.
    pub fn is_named_in(&self, source: &Source, mut tokens: Range<usize>) -> bool {
        !self.0.is_empty() && tokens.any(|at| self.0.contains(source.name(at)))
    }
}
