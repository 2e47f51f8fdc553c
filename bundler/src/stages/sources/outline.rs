//! Reducing a syntax tree to what pruning needs: where each item lies, and what it is.

use std::ops::Range;

use quote::ToTokens;
use syn::{Expr, ForeignItem, ImplItem, Item, Stmt, TraitItem};

use super::parse::{Syntax, tokens_of};
use super::path::{self, Binds, Path};
use super::{Call, Kind, attribute};
use crate::base::tokens::Source;

pub(super) struct Outline {
    pub kind: Kind,
    pub tokens: Range<usize>,
    pub name: Option<usize>,
    /// The inside of its braces, if its children are there.
    pub body: Option<Range<usize>>,
    pub children: Vec<Outline>,
}

/// The outlines of everything in `source`.
pub(super) fn outlines(source: &Source, syntax: &Syntax) -> Vec<Outline> {
    let reader = Reader(source);
    match syntax {
        Syntax::Items(file) => reader.list(0, &file.items, Reader::item),
        Syntax::ImplItems(items) => reader.list(0, items, Reader::impl_item),
        Syntax::TraitItems(items) => reader.list(0, items, Reader::trait_item),
        Syntax::ForeignItems(items) => reader.list(0, items, Reader::foreign_item),
        Syntax::Statements(list) => reader.list(0, list, Reader::statement),
    }
}

struct Reader<'s>(&'s Source);

impl Reader<'_> {
    /// The inner attributes from the token `start` on, and then `items`, which follow them.
    /// Each is given the token at which it starts.
    fn list<T>(
        &self,
        start: usize,
        items: &[T],
        read: fn(&Self, &T, usize) -> Outline,
    ) -> Vec<Outline> {
        let attributes = attribute::inner(self.0, start);
        let mut list: Vec<_> =
            attributes.map(|it| leaf(Kind::Attribute, it.tokens, None)).collect();
        for item in items {
            list.push(read(self, item, list.last().map_or(start, |last| last.tokens.end)));
        }
        list
    }

    fn token(&self, span: proc_macro2::Span) -> usize {
        self.0.tokens_in(span.byte_range()).start
    }

    /// An item that is named by `name` and ends at the token `last`.
    fn named(
        &self,
        kind: Kind,
        start: usize,
        name: &syn::Ident,
        last: proc_macro2::Span,
    ) -> Outline {
        leaf(kind, start..self.token(last) + 1, Some(self.token(name.span())))
    }

    fn whole(&self, kind: Kind, node: &dyn ToTokens, name: Option<&syn::Ident>) -> Outline {
        leaf(kind, tokens_of(self.0, node), name.map(|name| self.token(name.span())))
    }

    fn container<T>(
        &self,
        kind: Kind,
        start: usize,
        name: Option<&syn::Ident>,
        (braces, items): (&syn::token::Brace, &[T]),
        read: fn(&Self, &T, usize) -> Outline,
    ) -> Outline {
        let body = self.0.inside(self.token(braces.span.open()));
        let name = name.map(|name| self.token(name.span()));
        let children = self.list(body.start, items, read);
        Outline { kind, tokens: start..body.end + 1, name, body: Some(body), children }
    }

    fn item(&self, item: &Item, start: usize) -> Outline {
        let whole = |kind, name| self.whole(kind, item, Some(name));
        match item {
            Item::Fn(it) => self.function(Kind::Value, start, &it.sig, &it.block),
            Item::Const(it) => self.constant(it, start),
            Item::Static(it) => self.named(Kind::Value, start, &it.ident, it.semi_token.span),
            Item::Type(it) => whole(Kind::Alias, &it.ident),
            Item::Enum(it) => whole(Kind::Type { is_value: false }, &it.ident),
            Item::Union(it) => whole(Kind::Type { is_value: false }, &it.ident),
            Item::Struct(it) => whole(Kind::Type { is_value: it.semi_token.is_some() }, &it.ident),
            Item::ExternCrate(it) => {
                let name = it.rename.as_ref().map_or(&it.ident, |(_, name)| name);
                whole(Kind::ExternCrate(self.token(it.ident.span())), name)
            }
            Item::Mod(syn::ItemMod { ident, content: Some((braces, items)), .. }) => {
                self.container(Kind::Module, start, Some(ident), (braces, items), Self::item)
            }
            Item::Mod(it) => whole(Kind::Module, &it.ident),
            Item::Trait(it) => {
                let body = (&it.brace_token, &it.items[..]);
                self.container(Kind::Trait, start, Some(&it.ident), body, Self::trait_item)
            }
            Item::Impl(it) => {
                let of = it.trait_.as_ref().map(|(path, _)| tokens_of(self.0, path));
                let types = it.generics.type_params().map(|parameter| &parameter.ident);
                let constants = it.generics.const_params().map(|parameter| &parameter.ident);
                let parameters = types.chain(constants).map(|it| self.token(it.span())).collect();
                let kind = Kind::Impl { of, target: tokens_of(self.0, &it.self_ty), parameters };
                self.container(kind, start, None, (&it.brace_token, &it.items), Self::impl_item)
            }
            Item::ForeignMod(it) => {
                let body = (&it.brace_token, &it.items[..]);
                self.container(Kind::Foreign, start, None, body, Self::foreign_item)
            }
            Item::Use(it) => self.declaration(start..self.token(it.semi_token.span) + 1),
            // `syn` has no tree for `use {::name};`.
            Item::Verbatim(_) => self.declaration(tokens_of(self.0, item)),
            Item::Macro(syn::ItemMacro { ident: Some(name), attrs, .. }) => {
                let exported = attrs.iter().any(|it| it.path().is_ident("macro_export"));
                whole(Kind::Macro { exported }, name)
            }
            Item::Macro(it) => self.call(item, &it.mac),
            _ => self.whole(Kind::Other, item, None),
        }
    }

    fn constant(&self, constant: &syn::ItemConst, start: usize) -> Outline {
        let whole = self.named(Kind::Value, start, &constant.ident, constant.semi_token.span);
        let is_unit = matches!(&*constant.ty, syn::Type::Tuple(it) if it.elems.is_empty());
        match block_of(&constant.expr).filter(|_| is_unit) {
            Some(block) => Outline { name: whole.name, ..self.block(block, whole.tokens) },
            None => whole,
        }
    }

    fn block(&self, block: &syn::Block, tokens: Range<usize>) -> Outline {
        let body = (&block.brace_token, &block.stmts[..]);
        let outline = self.container(Kind::Block, tokens.start, None, body, Self::statement);
        Outline { tokens, ..outline }
    }

    fn statement(&self, statement: &Stmt, start: usize) -> Outline {
        let name = match statement {
            Stmt::Item(item @ (Item::Impl(_) | Item::Macro(_))) => return self.item(item, start),
            // No path can lead into such a module, so it needs no name in the block.
            Stmt::Item(item @ Item::Mod(syn::ItemMod { content: Some((braces, _)), .. }))
                if self
                    .0
                    .inside(self.token(braces.span.open()))
                    .all(|it| self.0.get(it) != "pub") =>
            {
                return self.item(item, start);
            }
            Stmt::Item(Item::Const(it)) if it.ident == "_" => match self.constant(it, start) {
                block @ Outline { kind: Kind::Block, .. } => return block,
                _ => None,
            },
            Stmt::Macro(syn::StmtMacro { mac, .. })
            | Stmt::Expr(Expr::Macro(syn::ExprMacro { mac, .. }), _) => {
                return self.call(statement, mac);
            }
            Stmt::Expr(expression, _) => match block_of(expression) {
                Some(block) => return self.block(block, tokens_of(self.0, statement)),
                None => None,
            },
            Stmt::Item(
                Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Union(syn::ItemUnion { ident, .. })
                | Item::Trait(syn::ItemTrait { ident, .. })
                | Item::Type(syn::ItemType { ident, .. })
                | Item::Mod(syn::ItemMod { ident, .. }),
            ) => Some(ident),
            _ => None,
        };
        self.whole(Kind::Statement, statement, name)
    }

    fn impl_item(&self, item: &ImplItem, start: usize) -> Outline {
        let member = |is_type, name| self.whole(Kind::Member { is_type }, item, Some(name));
        match item {
            ImplItem::Fn(it) => {
                self.function(Kind::Member { is_type: false }, start, &it.sig, &it.block)
            }
            ImplItem::Const(it) => member(false, &it.ident),
            ImplItem::Type(it) => member(true, &it.ident),
            ImplItem::Macro(it) => self.call(item, &it.mac),
            _ => self.whole(Kind::Other, item, None),
        }
    }

    fn trait_item(&self, item: &TraitItem, _start: usize) -> Outline {
        let member = |is_type, name| self.whole(Kind::Member { is_type }, item, Some(name));
        match item {
            TraitItem::Fn(it) => member(false, &it.sig.ident),
            TraitItem::Const(it) => member(false, &it.ident),
            TraitItem::Type(it) => member(true, &it.ident),
            TraitItem::Macro(it) => self.call(item, &it.mac),
            _ => self.whole(Kind::Other, item, None),
        }
    }

    fn foreign_item(&self, item: &ForeignItem, _start: usize) -> Outline {
        match item {
            ForeignItem::Fn(it) => self.whole(Kind::Value, item, Some(&it.sig.ident)),
            ForeignItem::Static(it) => self.whole(Kind::Value, item, Some(&it.ident)),
            ForeignItem::Macro(it) => self.call(item, &it.mac),
            _ => self.whole(Kind::Other, item, None),
        }
    }

    fn function(
        &self,
        kind: Kind,
        start: usize,
        sig: &syn::Signature,
        block: &syn::Block,
    ) -> Outline {
        self.named(kind, start, &sig.ident, block.brace_token.span.close())
    }

    fn declaration(&self, tokens: Range<usize>) -> Outline {
        let keyword = self.0.trees(tokens.clone()).find(|&at| self.0.get(at) == "use");
        let Some((imports, _)) = keyword.and_then(|at| path::imports(self.0, at)) else {
            return leaf(Kind::Other, tokens, None);
        };
        let children = imports.into_iter().map(|import| {
            let name = if let Binds::Name(name) = import.binds { Some(name) } else { None };
            let last = import.last;
            leaf(Kind::Import(import), last..last + 1, name)
        });
        Outline { children: children.collect(), ..leaf(Kind::Use, tokens, None) }
    }

    fn call(&self, item: &dyn ToTokens, call: &syn::Macro) -> Outline {
        let arguments = self.token(call.bang_token.span) + 1;
        let kind = Path::at(self.0, tokens_of(self.0, &call.path).start).map(|(path, _)| {
            let definitions = Vec::new();
            Kind::Call(Call {
                path,
                arguments,
                definitions,
                written_out: false,
                ignores_docs: false,
                shared_variable: None,
            })
        });
        self.whole(kind.unwrap_or(Kind::Other), item, None)
    }
}

/// The block that `expression` is, if it is `{ ... }` or `unsafe { ... }`.
fn block_of(expression: &Expr) -> Option<&syn::Block> {
    match expression {
        Expr::Block(it) if it.label.is_none() => Some(&it.block),
        Expr::Unsafe(it) => Some(&it.block),
        _ => None,
    }
}

pub(super) fn leaf(kind: Kind, tokens: Range<usize>, name: Option<usize>) -> Outline {
    Outline { kind, tokens, name, body: None, children: Vec::new() }
}
