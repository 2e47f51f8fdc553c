//! Writing out the body of a rule.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::hygiene::is_variable;
use super::matcher::{Bindings, Bound};
use super::{Macro, Repetition, Site};
use crate::base::text::{Builder, Text};
use crate::base::tokens::Source;
use crate::stages::sources::builtin::BuiltinCall;
use crate::stages::sources::context::is_call;

pub(super) struct Transcriber<'a> {
    called: &'a Macro,
    rules: &'a Source,
    input: &'a Source,
    bindings: &'a Bindings<'a>,
    /// The most bytes that may be written.
    budget: usize,
    /// Where the text is to stand, and the rule's variables that need other names there.
    site: Option<(&'a Site, BTreeSet<&'a str>)>,
    /// How far each of the repetitions around this point has come, outermost first.
    rounds: Vec<usize>,
    /// The arguments of the last `stringify!` in the rule.
    stringified: Range<usize>,
    is_exact: bool,
    text: Builder,
}

impl<'a> Transcriber<'a> {
    pub fn new(
        called: &'a Macro,
        input: &'a Source,
        bindings: &'a Bindings<'a>,
        budget: usize,
        site: Option<(&'a Site, BTreeSet<&'a str>)>,
    ) -> Self {
        let (rules, rounds, text) = (&*called.definition.source, Vec::new(), Builder::default());
        Self {
            called,
            rules,
            input,
            bindings,
            budget,
            site,
            rounds,
            stringified: 0..0,
            is_exact: true,
            text,
        }
    }

    /// The text of `body`, and whether each `stringify!` in it is sure to print what it would have.
    pub fn transcribe(mut self, body: Range<usize>) -> Option<(Arc<Text>, bool)> {
        self.write(body)?;
        Some((self.text.finish(), self.is_exact))
    }

    fn write(&mut self, body: Range<usize>) -> Option<()> {
        let source = self.rules;
        let mut at = body.start;
        while at < body.end {
            if self.text.as_str().len() > self.budget {
                return None;
            }
            self.text.copy(&source.text, source.gap(at));
            if let Some(repetition) = Repetition::at(source, at) {
                match self.token_run(&repetition) {
                    Some(tokens) => self.substitute(at..repetition.end, tokens, "tt"),
                    None => self.repeat(&repetition)?,
                }
                at = repetition.end;
            } else if source.matches(at, &["$", "crate"]) && !self.stringified.contains(&at) {
                self.separate();
                self.text.push(&self.called.root);
                at += 2;
            } else if let Some(bound) = self.variable(at) {
                let Bound::Once(tokens, kind) = bound else { return None };
                self.substitute(at..at + 2, tokens.clone(), kind);
                at += 2;
            } else {
                self.copy(at);
                at += 1;
            }
        }
        Some(())
    }

    /// Writes a token of the rule's own.
    fn copy(&mut self, at: usize) {
        let source = self.rules;
        let is_text = self.stringified.contains(&at);
        if is_call(source, at) && !is_text {
            if self.called.local_inner_macros && !matches!(source.before(at, 1), "::" | "$") {
                self.text.push(&format!("{}::", self.called.root));
            }
            if source.name(at) == "stringify" {
                self.stringified = source.inside(at + 2);
            }
        }
        let mut calls = (at..at + 4).filter_map(|at| BuiltinCall::at(source, at));
        match &self.site {
            // `line!` and `include_str!` go by the place of the outermost call, so they are given it.
            Some((Site { call, .. }, _)) if !is_text && calls.any(|it| it.tokens.start == at) => {
                self.text.append(call.source.copy(call.tokens.start..call.tokens.start));
                self.text.push(source.get(at));
            }
            Some((site, renamed))
                if !is_text && renamed.contains(source.get(at)) && is_variable(source, at) =>
            {
                self.text.copy(&source.text, source.bytes(at));
                self.text.push(&format!("_in_macro_{}", site.depth));
            }
            _ => self.text.copy(&source.text, source.bytes(at)),
        }
    }

    /// For `$($name)*`, the tokens of the input that it repeats, if they are one run of `tt`s.
    /// Copying them whole keeps the space between them.
    fn token_run(&self, repetition: &Repetition<'_>) -> Option<Range<usize>> {
        let is_lone = repetition.body.len() == 2 && repetition.separator.is_none();
        let Bound::Repeated(each) = self.variable(repetition.body.start).filter(|_| is_lone)?
        else {
            return None;
        };
        let Bound::Once(first, _) = each.first()? else { return None };
        each.iter().try_fold(first.start..first.start, |run, bound| match bound {
            Bound::Once(tokens, "tt") if tokens.start == run.end => Some(run.start..tokens.end),
            _ => None,
        })
    }

    /// What the variable at the token `at` stands for in the current round.
    fn variable(&self, at: usize) -> Option<&'a Bound<'a>> {
        let source = self.rules;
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
        self.is_exact &= count < 2 || !self.stringified.contains(&repetition.body.start);
        for round in 0..count {
            if let Some(separator) = repetition.separator.filter(|_| round > 0) {
                self.text.push(self.rules.get(separator));
            }
            self.separate();
            self.rounds.push(round);
            self.write(repetition.body.clone())?;
            self.rounds.pop();
            self.separate();
        }
        Some(())
    }

    /// Writes `tokens` of the input, which are a fragment of `kind`, for `variable` of the rule.
    fn substitute(&mut self, variable: Range<usize>, mut tokens: Range<usize>, kind: &str) {
        let input = self.input;
        let is_one_tree =
            input.next(tokens.start + usize::from(input.get(tokens.start) == "-")) == tokens.end;
        let is_text = self.stringified.contains(&variable.start);
        if is_text {
            // Round brackets that no file has are from an earlier substitution.
            if is_one_tree
                && input.get(tokens.start) == "("
                && !input.is_verbatim(tokens.start..tokens.start + 1)
            {
                tokens = input.inside(tokens.start);
            }
            self.is_exact &= self.stringified == variable
                && (tokens.len() < 2 || input.is_verbatim(tokens.clone()));
        }
        // A fragment is one operand whatever surrounds it, so `1 + 2` in `$e * 3` needs brackets,
        // and so does `Vec<u8>` in `$t::new()`.
        let (open, close) = match kind {
            _ if is_one_tree || is_text => ("", ""),
            "expr" | "expr_2021" => ("(", ")"),
            "ty" if self.rules.get(variable.end) == "::" => ("<", ">"),
            _ => ("", ""),
        };
        self.separate();
        self.text.push(open);
        self.text.append(input.copy(tokens));
        self.text.push(close);
        self.separate();
    }

    /// Adds a space, so that the last token and the next are not lexed as one.
    fn separate(&mut self) {
        if !self.text.as_str().ends_with([' ', '\n', '(', '[']) {
            self.text.push(" ");
        }
    }
}
