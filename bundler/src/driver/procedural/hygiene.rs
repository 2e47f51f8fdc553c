//! Keeping a macro's own variables and labels apart from its caller's, once both are plain text.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use syn::visit::{self, Visit};

use super::syntax;
use crate::base::error::{Error, Result};
use crate::base::text::{Builder, Edits, Text};
use crate::base::tokens::{Source, Span, TokenKind, is_keyword};
use crate::stages::sources::mention::captures;

#[rustfmt::skip]
const PRIMITIVES: [&str; 17] = [
    "bool", "char", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize", "str", "u8", "u16",
    "u32", "u64", "u128", "usize",
];

/// `output`, with a new name for each private variable or label whose name the caller also uses:
/// in its part of the output, or in the code `around` the call. `private` has the offsets of the
/// tokens that the caller cannot see.
pub(super) fn keep_apart(
    output: Arc<Text>,
    private: &BTreeSet<usize>,
    around: &Span,
) -> Result<Arc<Text>> {
    if private.is_empty() {
        return Ok(output);
    }
    let source = Source::lex(output)?;
    let (own, theirs): (Vec<_>, Vec<_>) =
        (0..source.len()).partition(|&at| private.contains(&source.bytes(at).start));
    let theirs = theirs.into_iter().map(|at| (&*source, at));
    let theirs: Vec<_> =
        theirs.chain(around.tokens.clone().map(|at| (&*around.source, at))).collect();
    let roles = Roles::of(&source);
    let variables: Vec<_> = own.iter().copied().filter(|&at| roles.may_be_local(at)).collect();
    let captured = own.iter().flat_map(|&at| captured_by(&source, at));
    let own_names: BTreeSet<_> =
        variables.iter().map(|&at| source.name(at)).chain(captured).collect();

    let mut edits = Edits::new();
    for name in own_names {
        let meets = |&(source, at): &(&Source, usize)| names(source, at, name);
        let uses: Vec<_> =
            variables.iter().copied().filter(|&at| source.name(at) == name).collect();
        let is_bound = uses.iter().any(|at| roles.bindings.contains(at));
        // A name that the macro does not bind means an item, unless the caller binds it.
        let may_bind = |&&(source, at): &&(&Source, usize)| {
            source.get(at + 1) != "(" && name.starts_with(|c: char| c.is_lowercase() || c == '_')
        };
        if !theirs.iter().filter(|it| is_bound || may_bind(it)).any(meets) {
            continue;
        }
        if !is_bound || own.iter().any(|&at| captured_by(&source, at).any(|it| it == name)) {
            return Err(shared(name));
        }
        let is_free = |new: &String| {
            !source.text.content.contains(new) && !around.source.text.content.contains(new)
        };
        let new = (1..).map(|number| format!("{name}_{number}")).find(is_free).unwrap_or_default();
        edits.extend(uses.into_iter().map(|at| roles.rename(at, &new)));
    }
    Ok(source.text.edited(edits))
}

/// Refuses if `output` binds a variable or label on the side of a macro, and its caller has one of
/// that name: in `output`, or in the code `around` it. `is_the_macros` tells the side of a token.
pub(super) fn refuse_shared(
    output: &Source,
    around: &Span,
    is_the_macros: impl Fn(&Source, usize) -> bool,
) -> Result<()> {
    for at in Roles::of(output).bindings.into_iter().filter(|&at| is_the_macros(output, at)) {
        let name = output.name(at);
        let inside = (0..output.len()).map(|at| (output, at));
        let mut all = inside.chain(around.tokens.clone().map(|at| (&*around.source, at)));
        if all.any(|(source, at)| names(source, at, name) && !is_the_macros(source, at)) {
            return Err(shared(name));
        }
    }
    Ok(())
}

fn shared(name: &str) -> Error {
    Error::new(format!("this macro and its caller each have a `{name}`"))
        .note("only hygiene keeps the two apart, and a bundle has the macro's output as text")
        .help(format!("rename your `{name}`"))
}

/// Whether the token `at` may name the variable or label `name`.
fn names(source: &Source, at: usize, name: &str) -> bool {
    source.name(at) == name && is_bare(source, at) || captured_by(source, at).any(|it| it == name)
}

/// The variables that the token `at` names, if it is a format string.
fn captured_by(source: &Source, at: usize) -> impl Iterator<Item = &str> {
    let literal = if source.kind(at) == TokenKind::Literal { source.get(at) } else { "" };
    captures(literal).filter(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '_'))
}

/// Whether the name at `at` stands alone, and not as a member, a macro or a part of a path.
fn is_bare(source: &Source, at: usize) -> bool {
    !matches!(source.before(at, 1), "." | "::" | "fn" | "$")
        && !matches!(source.get(at + 1), "::" | "!")
}

/// The tokens of an output that are variables or labels.
struct Roles<'a> {
    source: &'a Source,
    bindings: BTreeSet<usize>,
    uses: BTreeSet<usize>,
    /// Each `x` in `Point { x }`, which names a field as well.
    shorthands: Vec<Range<usize>>,
    /// The arguments of macros, which cannot be parsed.
    unparsed: Vec<Range<usize>>,
}

impl<'a> Roles<'a> {
    fn of(source: &'a Source) -> Self {
        let (bindings, uses, shorthands, unparsed) = Default::default();
        let mut roles = Self { source, bindings, uses, shorthands, unparsed };
        match syntax::statements(&source.text.content) {
            Some(statements) => statements.iter().for_each(|it| roles.visit_stmt(it)),
            None => roles.unparsed.push(0..source.len()),
        }
        roles
    }

    fn may_be_local(&self, at: usize) -> bool {
        let (source, word) = (self.source, self.source.get(at));
        let looks_local = match source.kind(at) {
            TokenKind::Word => {
                is_bare(source, at) && !is_keyword(word) && !PRIMITIVES.contains(&word)
            }
            TokenKind::Lifetime => matches!(source.before(at, 1), "break" | "continue"),
            _ => false,
        };
        let is_local = self.bindings.contains(&at) || self.uses.contains(&at);
        word != "self"
            && (is_local || looks_local && self.unparsed.iter().any(|it| it.contains(&at)))
    }

    /// The edit that gives the variable at the token `at` the name `new`.
    fn rename(&self, at: usize, new: &str) -> (Range<usize>, Builder) {
        let (source, mut text, mut start) = (self.source, Builder::default(), at);
        if let Some(shorthand) = self.shorthands.iter().find(|it| it.contains(&at)) {
            text.push(&format!("{}: ", source.get(at)));
            start = shorthand.start;
        }
        text.copy(&source.text, source.bytes(start).start..source.bytes(at).start);
        text.push(new);
        (source.extent(start..at + 1), text)
    }

    fn tokens(&self, node: &impl syn::spanned::Spanned) -> Range<usize> {
        self.source.tokens_in(syntax::bytes(node))
    }
}

impl Visit<'_> for Roles<'_> {
    fn visit_pat_ident(&mut self, node: &syn::PatIdent) {
        // A pattern such as `None` binds nothing.
        let at = self.tokens(&node.ident).start;
        if !self.source.name(at).starts_with(char::is_uppercase)
            || matches!(self.source.before(at, 1), "let" | "mut" | "ref" | "for")
        {
            self.bindings.insert(at);
        }
        visit::visit_pat_ident(self, node);
    }

    fn visit_label(&mut self, node: &syn::Label) {
        self.bindings.insert(self.tokens(node).start);
    }

    fn visit_expr(&mut self, node: &syn::Expr) {
        match node {
            syn::Expr::Path(it) if it.qself.is_none() && it.path.get_ident().is_some() => {
                self.uses.insert(self.tokens(&it.path).start);
            }
            syn::Expr::Break(syn::ExprBreak { label: Some(label), .. })
            | syn::Expr::Continue(syn::ExprContinue { label: Some(label), .. }) => {
                self.uses.insert(self.tokens(label).start);
            }
            _ => {}
        }
        visit::visit_expr(self, node);
    }

    fn visit_field_value(&mut self, node: &syn::FieldValue) {
        if node.colon_token.is_none() {
            self.shorthands.push(self.tokens(&node.expr));
        }
        visit::visit_field_value(self, node);
    }

    fn visit_field_pat(&mut self, node: &syn::FieldPat) {
        if node.colon_token.is_none() {
            self.shorthands.push(self.tokens(&node.pat));
        }
        visit::visit_field_pat(self, node);
    }

    fn visit_macro(&mut self, node: &syn::Macro) {
        let close = self.tokens(node).end - 1;
        self.unparsed.push(self.source.inside(self.source.partner(close)));
    }
}
