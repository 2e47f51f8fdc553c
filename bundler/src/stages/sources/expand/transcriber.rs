//! Writing out the body of a rule.

use std::ops::Range;
use std::sync::Arc;

use super::Repetition;
use super::matcher::{Bindings, Bound};
use crate::base::text::{Builder, Text};
use crate::base::tokens::Source;
use crate::stages::project::CrateId;
use crate::stages::sources::context::is_call;
use crate::stages::sources::path::placeholder;

pub(super) struct Rule<'s> {
    pub source: &'s Source,
    /// What `$crate` means.
    pub krate: CrateId,
    /// Whether the macro is exported with `local_inner_macros`.
    pub local_inner_macros: bool,
    /// The most bytes that may be written.
    pub budget: usize,
}

impl Rule<'_> {
    pub fn transcribe(
        &self,
        body: Range<usize>,
        input: &Source,
        bindings: &Bindings<'_>,
    ) -> Option<Arc<Text>> {
        let mut writer = Transcriber {
            rule: self,
            input,
            bindings,
            rounds: Vec::new(),
            text: Builder::default(),
        };
        writer.write(body)?;
        Some(writer.text.finish())
    }
}

struct Transcriber<'a> {
    rule: &'a Rule<'a>,
    input: &'a Source,
    bindings: &'a Bindings<'a>,
    /// How far each of the repetitions around this point has come, outermost first.
    rounds: Vec<usize>,
    text: Builder,
}

impl<'a> Transcriber<'a> {
    fn write(&mut self, body: Range<usize>) -> Option<()> {
        let source = self.rule.source;
        let mut at = body.start;
        while at < body.end {
            if self.text.as_str().len() > self.rule.budget {
                return None;
            }
            self.text.copy(&source.text, source.gap(at));
            if let Some(repetition) = Repetition::at(source, at) {
                self.repeat(&repetition)?;
                at = repetition.end;
            } else if source.matches(at, &["$", "crate"]) {
                self.separate();
                self.text.push(&placeholder(self.rule.krate));
                at += 2;
            } else if let Some(bound) = self.variable(at) {
                let Bound::Once(tokens, kind) = bound else { return None };
                self.substitute(tokens.clone(), kind);
                at += 2;
            } else {
                let is_bare_call =
                    is_call(source, at) && !matches!(source.before(at, 1), "::" | "$");
                if self.rule.local_inner_macros && is_bare_call {
                    self.text.push(&format!("{}::", placeholder(self.rule.krate)));
                }
                self.text.copy(&source.text, source.bytes(at));
                at += 1;
            }
        }
        Some(())
    }

    /// What the variable at the token `at` stands for in the current round.
    fn variable(&self, at: usize) -> Option<&'a Bound<'a>> {
        let source = self.rule.source;
        let bound = self.bindings.get(source.name(at + 1)).filter(|_| source.get(at) == "$")?;
        self.rounds.iter().try_fold(bound, |bound, &round| match bound {
            Bound::Repeated(each) => each.get(round),
            Bound::Once(..) => Some(bound),
        })
    }

    fn repeat(&mut self, repetition: &Repetition<'_>) -> Option<()> {
        let count = repetition.body.clone().find_map(|at| match self.variable(at)? {
            Bound::Repeated(each) => Some(each.len()),
            Bound::Once(..) => None,
        })?;
        for round in 0..count {
            if let Some(separator) = repetition.separator.filter(|_| round > 0) {
                self.text.push(self.rule.source.get(separator));
            }
            self.separate();
            self.rounds.push(round);
            self.write(repetition.body.clone())?;
            self.rounds.pop();
            self.separate();
        }
        Some(())
    }

    fn substitute(&mut self, tokens: Range<usize>, kind: &str) {
        // An `$e:expr` is one operand whatever surrounds it, so `1 + 2` in `$e * 3` needs brackets.
        let is_one_tree =
            self.input.next(tokens.start + usize::from(self.input.get(tokens.start) == "-"))
                == tokens.end;
        let brackets = if kind.starts_with("expr") && !is_one_tree { ["(", ")"] } else { ["", ""] };
        self.separate();
        self.text.push(brackets[0]);
        self.text.append(self.input.copy(tokens));
        self.text.push(brackets[1]);
        self.separate();
    }

    /// Adds a space, so that the last token and the next are not lexed as one.
    fn separate(&mut self) {
        if !self.text.as_str().ends_with([' ', '\n', '(', '[']) {
            self.text.push(" ");
        }
    }
}
