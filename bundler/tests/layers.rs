//! Imports point one way: down the layers, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};
use walkdir::WalkDir;

/// Lowest first. A module may import from its own layer's folder, and from earlier layers.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["host"],
    &["catalog", "judge"],
    &["stages::project"],
    &["stages::sources"],
    &["stages::resolve"],
    &["stages::prune"],
    &["stages::link"],
    &["stages::render"],
    &["driver"],
    &["bundle"],
    &["runner", "snippet"],
    &["contest"],
    &["cli"],
];

/// The segments of a path from the crate's root.
type Route = Vec<String>;

/// The paths in one file, as they are written.
#[derive(Default)]
struct Mentions {
    paths: Vec<Route>,
    /// What each name that the file imports stands for.
    imports: BTreeMap<String, Route>,
    has_glob: bool,
    inline_modules: usize,
}

impl Mentions {
    fn add(&mut self, mut path: Route) -> Route {
        // Inside `mod tests { ... }`, the first `super` is the file itself.
        let own = path.iter().take(self.inline_modules).take_while(|it| *it == "super").count();
        path.drain(..own);
        self.paths.push(path.clone());
        path
    }

    /// Adds each run of words joined by `::` among the arguments of a macro.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut text = String::new();
        for token in tokens {
            match token {
                TokenTree::Ident(word) if text.ends_with("::") => text += &word.to_string(),
                TokenTree::Ident(word) => text += &format!(" {word}"),
                TokenTree::Punct(it) if it.as_char() == ':' => text.push(':'),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => text.push(' '),
            }
        }
        for path in text.split(' ').filter(|path| path.contains("::")) {
            self.add(path.split("::").map(String::from).collect());
        }
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (path, name) = match tree {
            UseTree::Path(it) => return self.add_tree(&with(&it.ident), &it.tree),
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.add_tree(prefix, it)),
            UseTree::Glob(_) => {
                self.has_glob |= self.inline_modules == 0;
                (prefix.to_vec(), None)
            }
            UseTree::Name(it) if it.ident == "self" => (prefix.to_vec(), prefix.last().cloned()),
            UseTree::Name(it) => (with(&it.ident), Some(it.ident.to_string())),
            UseTree::Rename(it) => (with(&it.ident), Some(it.rename.to_string())),
        };
        let path = self.add(path);
        self.imports.extend(name.filter(|_| self.inline_modules == 0).map(|name| (name, path)));
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.inline_modules += 1;
        visit::visit_item_mod(self, item);
        self.inline_modules -= 1;
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_tokens(call.tokens.clone());
        visit::visit_macro(self, call);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.add(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

/// Every file, by the path of its module.
struct Modules(BTreeMap<Route, Mentions>);

impl Modules {
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |(name, text): (&str, &str)| {
            let parts = name.trim_end_matches(".rs").split(['/', '\\']);
            let route = parts.filter(|it| !["mod", "lib"].contains(it)).map(String::from).collect();
            let mut mentions = Mentions::default();
            mentions.visit_file(&syn::parse_file(text).unwrap());
            assert!(
                !mentions.has_glob || name.ends_with("tests.rs"),
                "a glob in {name} hides its imports"
            );
            (route, mentions)
        };
        Self(files.into_iter().map(module).collect())
    }

    /// The module that defines what `path`, written in `from`, names. Re-exports are followed.
    fn home(&self, from: &[String], path: &[String]) -> Route {
        let Some((first, rest)) = path.split_first() else { return from.to_vec() };
        let child = [from, std::slice::from_ref(first)].concat();
        let next = match (first.as_str(), self.0[from].imports.get(first)) {
            ("crate" | "sente", _) => Vec::new(),
            ("super", _) => from[..from.len() - 1].to_vec(),
            ("self", _) => from.to_vec(),
            _ if self.0.contains_key(&child) => child,
            (_, Some(import)) if import[0] != *first => {
                return self.home(from, &[import, rest].concat());
            }
            _ => return from.to_vec(),
        };
        self.home(&next, rest)
    }

    /// Each pair of a module and another whose items it uses.
    fn dependencies(&self) -> BTreeSet<(Route, Route)> {
        let of_file = |(from, file): (&Route, &Mentions)| {
            Vec::from_iter(file.paths.iter().map(|path| (from.clone(), self.home(from, path))))
        };
        self.0.iter().flat_map(of_file).collect()
    }

    fn upward_imports(&self) -> Vec<String> {
        let folder = |module: &Route| {
            let path = module.join("::") + "::";
            LAYERS.iter().enumerate().find_map(|(layer, folders)| {
                Some((folders.iter().find(|it| path.starts_with(&format!("{it}::")))?, layer))
            })
        };
        let is_root = |module: &Route| matches!(&*module.join("::"), "" | "main");
        let mut faults = Vec::new();
        for (from, to) in self.dependencies().iter().filter(|(from, _)| !is_root(from)) {
            let is_allowed = folder(from).zip(folder(to)).is_some_and(|(a, b)| a == b || a.1 > b.1);
            if !is_allowed {
                faults.push(format!("{} imports {}", from.join("::"), to.join("::")));
            }
        }
        faults
    }

    /// The imports that lie on a circle. Modules count together with all their children, so a module
    /// and its own children may use each other, and two siblings may not.
    fn circular_imports(&self) -> Vec<String> {
        let between_siblings = |(from, to): (Route, Route)| {
            let fork = from.iter().zip(&to).position(|(a, b)| a != b)?;
            Some((from[..=fork].join("::"), to[..=fork].join("::")))
        };
        let mut edges: BTreeSet<_> =
            self.dependencies().into_iter().filter_map(between_siblings).collect();
        loop {
            let before = edges.clone();
            edges.retain(|(from, to)| {
                before.iter().any(|it| it.1 == *from) && before.iter().any(|it| it.0 == *to)
            });
            if edges == before {
                return edges.iter().map(|(from, to)| format!("{from} imports {to}")).collect();
            }
        }
    }
}

fn sources() -> Modules {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|it| it == "rs"))
        .map(|path| (fs::read_to_string(&path).unwrap(), path))
        .collect();
    let name = |path| Path::strip_prefix(path, &root).unwrap().to_str().unwrap();
    Modules::of(files.iter().map(|(text, path)| (name(path), text.as_str())))
}

#[test]
fn no_lower_layer_imports_a_higher_one() {
    assert_eq!(sources().upward_imports(), [""; 0]);
}

#[test]
fn no_imports_form_a_circle() {
    assert_eq!(sources().circular_imports(), [""; 0]);
}

#[test]
fn faults_are_found_behind_re_exports_and_in_expressions_and_macros() {
    let modules = Modules::of([
        ("lib.rs", "pub use bundle::Options;"),
        ("bundle.rs", "pub struct Options; use crate::base::{self, a::A};"),
        ("base/mod.rs", "use self::a::A; use b::f;"),
        ("base/a.rs", "use super::f; use crate::Options;"),
        ("base/b.rs", "fn f() { super::A::new(); } mod tests { use super::*; }"),
        ("stray.rs", "fn f() { vec![(1, crate::base::A)]; }"),
    ]);
    assert_eq!(modules.upward_imports(), ["base::a imports bundle", "stray imports base::a"]);
    let circles = [
        "base imports bundle",
        "base::a imports base::b",
        "base::b imports base::a",
        "bundle imports base",
    ];
    assert_eq!(modules.circular_imports(), circles);
}
