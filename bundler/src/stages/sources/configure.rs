//! Applying to a text what rustc applies before it looks at names: `cfg`, `cfg_attr`, `#[test]`,
//! `include!`, and the files of modules that are declared inside functions.

use std::ops::Range;
use std::sync::Arc;

use quote::ToTokens;
use syn::visit::{self, Visit};

use super::Program;
use super::attribute::{self, Attribute};
use super::cfg::Cfg;
use super::include::{ROUND_LIMIT, includes, module_files, too_deep};
use super::parse::{Grammar, Syntax, parse, tokens_of};
use crate::base::error::Result;
use crate::base::text::{Builder, Edits, Text};
use crate::base::tokens::Source;
use crate::stages::project::{CrateId, Project};

/// Applies all of those to `text`, which belongs to `krate`, and parses the result. It takes
/// several rounds, since an included file or a `cfg_attr` can bring more to apply.
pub(super) fn configure(
    program: &mut Program<'_>,
    krate: CrateId,
    mut text: Arc<Text>,
    grammar: Grammar,
) -> Result<(Arc<Source>, Syntax)> {
    for round in 0.. {
        let source = Source::lex_within_limits(text)?;
        let tests = if round == 0 { test_modules(&source) } else { Edits::new() };
        if !tests.is_empty() {
            text = source.text.edited(tests);
            continue;
        }
        let syntax = parse(&source, grammar, program.edition(krate))?;
        let mut pass = Pass::new(program.project, krate, &source);
        pass.visit(&syntax);
        let Pass { edits, item_calls, local_modules, .. } = pass;
        let mut edits = edits?;
        if edits.is_empty() {
            edits = includes(program, krate, &source, &item_calls)?;
        }
        if edits.is_empty() {
            edits = module_files(program, &source, &local_modules)?;
        }
        let Some((first, _)) = edits.first() else { return Ok((source, syntax)) };
        if round == ROUND_LIMIT {
            return Err(too_deep().at(source.text.place(first.clone())));
        }
        text = source.text.edited(edits);
    }
    unreachable!("the rounds are limited")
}

/// The edits that remove each top-level `#[cfg(test)] mod name { ... }` before parsing. [`Pass`]
/// would remove them too, but only after they are parsed, and they are half the text of many
/// libraries.
fn test_modules(source: &Source) -> Edits {
    let opening = ["#", "[", "cfg", "(", "test", ")", "]", "mod"];
    let starts_one = |&at: &usize| {
        (at == 0 || matches!(source.before(at, 1), ";" | "}")) && source.matches(at, &opening)
    };
    let starts = source.trees(0..source.len()).filter(starts_one);
    let modules = starts.map(|at| (at, at + opening.len() + 1));
    let inline = modules.filter(|&(_, body)| source.get(body) == "{");
    inline.map(|(at, body)| removal(source, at..source.next(body))).collect()
}

/// The edit that removes `tokens`, and their lines if nothing else is on them.
fn removal(source: &Source, tokens: Range<usize>) -> (Range<usize>, Builder) {
    let content = &source.text.content;
    let mut bytes = source.extent(tokens);
    let before = content[..bytes.start].trim_end_matches([' ', '\t']);
    let after = content[bytes.end..].trim_start_matches([' ', '\t']);
    if after.starts_with('\n') && (before.is_empty() || before.ends_with('\n')) {
        bytes = before.len()..content.len() - after.len() + 1;
    }
    (bytes, Builder::default())
}

/// One walk over a syntax tree, which finds what each attribute is attached to.
struct Pass<'a> {
    project: &'a Project,
    krate: CrateId,
    source: &'a Source,
    /// The nodes around the current one that can have attributes, outermost first.
    owners: Vec<&'a dyn ToTokens>,
    /// Attributes before this token are skipped: they lie in code that was already removed or
    /// replaced.
    removed_up_to: usize,
    edits: Result<Edits>,
    /// The first tokens of the macro calls that stand for items of a module.
    item_calls: Vec<usize>,
    /// The tokens of each `mod name;` that is a statement, outside any module in braces.
    local_modules: Vec<Range<usize>>,
    /// How many blocks and how many modules in braces are around the current node.
    blocks: usize,
    modules: usize,
}

impl<'a> Pass<'a> {
    fn new(project: &'a Project, krate: CrateId, source: &'a Source) -> Self {
        Self {
            project,
            krate,
            source,
            owners: Vec::new(),
            removed_up_to: 0,
            edits: Ok(Vec::new()),
            item_calls: Vec::new(),
            local_modules: Vec::new(),
            blocks: 0,
            modules: 0,
        }
    }

    fn visit(&mut self, syntax: &'a Syntax) {
        match syntax {
            Syntax::Items(file) => self.visit_file(file),
            Syntax::ImplItems(items) => items.iter().for_each(|it| self.visit_impl_item(it)),
            Syntax::TraitItems(items) => items.iter().for_each(|it| self.visit_trait_item(it)),
            Syntax::ForeignItems(items) => items.iter().for_each(|it| self.visit_foreign_item(it)),
            Syntax::Statements(list) => list.iter().for_each(|it| self.visit_stmt(it)),
        }
    }

    fn apply(&mut self, attribute: &Attribute) -> Result<()> {
        let source = self.source;
        let arguments = attribute.arguments(source);
        let mut parts = source.list(arguments.clone());
        let cfg = match (attribute.name(source), parts.next()) {
            ("test" | "bench", _) => Cfg::Known(false),
            (_, Some(first)) => Cfg::parse(source, first).settle(self.project, self.krate)?,
            (_, None) => return Ok(()),
        };
        let opening = if attribute.is_inner { "#![" } else { "#[" };
        let attributes = |parts: &mut dyn Iterator<Item = Range<usize>>| {
            parts.fold(Builder::default(), |mut text, part| {
                text.push(if text.as_str().is_empty() { "" } else { " " });
                text.push(opening);
                text.append(source.copy(part));
                text.push("]");
                text
            })
        };
        let sets_path = source.list(arguments).skip(1).any(|part| source.get(part.start) == "path");
        match (attribute.name(source), cfg) {
            ("cfg_attr", Cfg::Known(true)) => {
                self.replace(attribute.tokens.clone(), attributes(&mut parts));
            }
            ("cfg_attr", Cfg::Known(false)) | ("cfg", Cfg::Known(true)) => {
                self.remove(attribute.tokens.clone());
            }
            // With `#[cfg_attr(windows, path = "...")]`, the judge's compiler picks the module's
            // file. Both files are needed, so the module is written twice, under opposite `cfg`s.
            ("cfg_attr", cfg) if sets_path => {
                let owner = self.owner();
                let mut both = Builder::default();
                let negated = Cfg::Not(cfg.clone().into());
                for (cfg, own) in [(cfg, attributes(&mut parts)), (negated, Builder::default())] {
                    both.push(&format!("#[cfg({cfg})] "));
                    both.append(own);
                    both.append(source.copy(owner.start..attribute.tokens.start));
                    both.push("\n");
                    both.append(source.copy(attribute.tokens.end..owner.end));
                    both.push("\n");
                }
                self.removed_up_to = owner.end;
                self.replace(owner, both);
            }
            (_, Cfg::Known(false)) => {
                let owner = self.owner();
                self.removed_up_to = owner.end;
                self.remove(owner.start..owner.end + usize::from(source.get(owner.end) == ","));
            }
            _ => {}
        }
        Ok(())
    }

    /// The tokens of what the current attribute is attached to.
    ///
    /// `syn` attaches a statement's attributes to its leftmost expression, so the real owner is the
    /// outermost node that starts at the same token.
    fn owner(&self) -> Range<usize> {
        let mut nodes = self.owners.iter().rev().map(|&node| tokens_of(self.source, node));
        let Some(innermost) = nodes.next() else { return 0..self.source.len() };
        if self.source.before(innermost.end, 1) == ";" || is_item(self.source, innermost.start) {
            return innermost;
        }
        nodes.take_while(|outer| outer.start == innermost.start).last().unwrap_or(innermost)
    }

    fn remove(&mut self, tokens: Range<usize>) {
        if let Ok(edits) = &mut self.edits {
            edits.push(removal(self.source, tokens));
        }
    }

    fn replace(&mut self, tokens: Range<usize>, text: Builder) {
        if let Ok(edits) = &mut self.edits {
            edits.push((self.source.extent(tokens), text));
        }
    }
}

/// Whether an item starts at the token `start`, in which case nothing around it starts there.
fn is_item(source: &Source, start: usize) -> bool {
    let first = attribute::outer(source, start).last().map_or(start, |last| last.tokens.end);
    matches!(source.get(first), "pub" | "fn" | "impl" | "mod" | "struct" | "enum" | "trait")
}

macro_rules! visit_owners {
    ($($method:ident: $node:ident,)*) => {$(
        fn $method(&mut self, node: &'a syn::$node) {
            self.owners.push(node);
            visit::$method(self, node);
            self.owners.pop();
        }
    )*};
}

impl<'a> Visit<'a> for Pass<'a> {
    visit_owners! {
        visit_arm: Arm,
        visit_expr: Expr,
        visit_field: Field,
        visit_field_pat: FieldPat,
        visit_field_value: FieldValue,
        visit_fn_arg: FnArg,
        visit_foreign_item: ForeignItem,
        visit_generic_param: GenericParam,
        visit_impl_item: ImplItem,
        visit_item: Item,
        visit_named_arg: NamedArg,
        visit_pat: Pat,
        visit_stmt: Stmt,
        visit_trait_item: TraitItem,
        visit_variant: Variant,
        visit_where_predicate: WherePredicate,
    }

    fn visit_block(&mut self, node: &'a syn::Block) {
        self.blocks += 1;
        visit::visit_block(self, node);
        self.blocks -= 1;
    }

    fn visit_item_mod(&mut self, node: &'a syn::ItemMod) {
        if node.content.is_none() && self.blocks > 0 && self.modules == 0 {
            self.local_modules.push(tokens_of(self.source, node));
        }
        self.modules += 1;
        visit::visit_item_mod(self, node);
        self.modules -= 1;
    }

    fn visit_item_macro(&mut self, node: &'a syn::ItemMacro) {
        self.item_calls.push(tokens_of(self.source, &node.mac.path).start);
        visit::visit_item_macro(self, node);
    }

    fn visit_attribute(&mut self, node: &'a syn::Attribute) {
        if !["cfg", "cfg_attr", "test", "bench"].iter().any(|name| node.path().is_ident(name)) {
            return;
        }
        let start = tokens_of(self.source, &node.pound_token).start;
        if let Some(attribute) = Attribute::at(self.source, start)
            && start >= self.removed_up_to
            && let Err(error) = self.apply(&attribute)
        {
            self.edits = Err(error);
        }
    }
}
