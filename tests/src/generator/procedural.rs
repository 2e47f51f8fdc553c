//! A crate of procedural macros, and calls of them.

use super::expressions::Site;
use super::model::{Id, World};

pub const PACKAGE: &str = "magic";
pub const DERIVE: &str = "#[derive(magic::Derived)]\n";

const MANIFEST: &str = "[package]\nname = \"magic\"\nversion = \"0.1.0\"\nedition = \"2021\"\n\
    [lib]\nproc-macro = true\n";
const SOURCE: &str = r#"
use proc_macro::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};

fn code(text: &str) -> TokenStream { text.parse().unwrap() }
fn group(delimiter: Delimiter, inside: TokenStream) -> TokenStream {
    TokenTree::from(Group::new(delimiter, inside)).into()
}

/// `{ let it = 3u64; it ^ (VALUE) }`, with an `it` that the value cannot see.
#[proc_macro]
pub fn flipped(value: TokenStream) -> TokenStream {
    let it = || TokenTree::from(Ident::new("it", Span::mixed_site())).into();
    let value = group(Delimiter::Parenthesis, value);
    let parts = [code("let"), it(), code("= 3u64;"), it(), code("^"), value];
    group(Delimiter::Brace, parts.into_iter().collect())
}

#[proc_macro_attribute]
pub fn mixed_with(tag: TokenStream, function: TokenStream) -> TokenStream {
    let mut trees: Vec<_> = function.into_iter().collect();
    let body = [code(&format!("{tag} ^")), trees.pop().unwrap().into()].into_iter().collect();
    trees.into_iter().chain(group(Delimiter::Brace, body)).collect()
}

#[proc_macro_derive(Derived)]
pub fn derived(item: TokenStream) -> TokenStream {
    let name = item.into_iter().skip_while(|it| it.to_string() != "struct").nth(1).unwrap();
    code(&format!("impl {name} {{ pub fn derived() -> u64 {{ Self::new().value + 1 }} }}"))
}
"#;

impl World {
    pub fn write_magic(&mut self) {
        self.files.insert(format!("{PACKAGE}/Cargo.toml").into(), MANIFEST.to_owned());
        self.files.insert(format!("{PACKAGE}/src/lib.rs").into(), SOURCE.to_owned());
    }

    /// Whether the struct `id` has [`DERIVE`].
    pub fn derives(&self, id: Id) -> bool {
        self.crate_of(id).has_magic && id.tag().is_multiple_of(2)
    }

    /// A value that goes through a function-like macro, whose variable has the name of the caller's.
    pub fn through_magic(&mut self, site: Site<'_>) -> Option<String> {
        self.crate_of(site.module).has_magic.then(|| {
            let value = self.term(site);
            format!("{{ let it = {value}; let other = magic::flipped!(it / 2); other }}")
        })
    }

    /// An attribute macro for the function `site.owner`, or nothing.
    pub fn magic_attribute(&mut self, site: Site<'_>) -> String {
        let has_one = self.crate_of(site.module).has_magic && self.chance(70);
        if has_one { format!("#[magic::mixed_with({}u64)]\n", self.fresh()) } else { String::new() }
    }
}
