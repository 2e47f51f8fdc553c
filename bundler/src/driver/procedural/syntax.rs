//! The few questions about a macro's input and output that need a parser.

use quote::ToTokens;
use syn::parse::Parser;
use syn::spanned::Spanned;
use syn::{Block, Data, DeriveInput, Fields, Stmt};

/// `code` as the inside of a block. That covers items, members of an impl, and an expression.
pub(super) fn statements(code: &str) -> Option<Vec<Stmt>> {
    let mut statements = Block::parse_within.parse_str(code).ok()?;
    statements.retain(|it| !matches!(it, Stmt::Expr(syn::Expr::Verbatim(it), _) if it.is_empty()));
    Some(statements)
}

/// The bytes of the code that `node` was parsed from.
pub(super) fn bytes(node: &impl Spanned) -> std::ops::Range<usize> {
    node.span().byte_range()
}

/// All that the standard derives write into their output about the type that `code` defines: its
/// name and parameters, and the names of its variants and fields.
pub(super) fn shape(code: &str) -> Option<String> {
    let input: DeriveInput = syn::parse_str(code).ok()?;
    let fields = |fields: &Fields| {
        let names = fields.iter().map(|field| field.ident.to_token_stream().to_string());
        format!("{:?}", names.collect::<Vec<_>>())
    };
    let body = match &input.data {
        Data::Struct(it) => fields(&it.fields),
        Data::Enum(it) => {
            it.variants.iter().map(|it| it.ident.to_string() + &fields(&it.fields)).collect()
        }
        Data::Union(it) => fields(&Fields::Named(it.fields.clone())),
    };
    Some(format!("{} {} {body}", input.ident, input.generics.to_token_stream()))
}
