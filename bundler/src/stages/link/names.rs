//! What each crate is called in the output.

use std::collections::BTreeMap;

use crate::stages::project::{CrateId, Project, Role, SOLUTION};
use crate::stages::prune::Selection;
use crate::stages::sources::path::{placeholder, placeholder_for};
use crate::stages::sources::{ItemId, Program};

/// The module in which a library's exported macros are defined.
pub(crate) const MACROS: &str = "__macros";

#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub(crate) enum Layout {
    /// The solution, and the libraries inside one wrapper module. The wrapper is private, so that
    /// rustc reports dead code in it. The libraries are `pub` within it, so that they can re-export
    /// one another.
    #[default]
    Bundle,
    /// Each library as a top-level module, with its comments, so that each can be pasted
    /// separately.
    Snippet,
    /// One crate as a file that compiles by itself, for migrating it to another edition.
    Alone(CrateId),
}

impl Layout {
    /// Whether crates become modules.
    pub fn merges(self) -> bool {
        !matches!(self, Self::Alone(_))
    }

    /// Whether the output has the items of `krate`.
    pub fn holds(self, krate: CrateId) -> bool {
        match self {
            Self::Bundle => true,
            Self::Snippet => krate != SOLUTION,
            Self::Alone(only) => krate == only,
        }
    }
}

#[derive(Default)]
pub(crate) struct Names {
    layout: Layout,
    /// The module that holds the libraries.
    pub wrapper: String,
    pub modules: BTreeMap<CrateId, String>,
}

impl Names {
    pub(super) fn choose(program: &Program<'_>, selection: &Selection, layout: Layout) -> Self {
        let wrapper = unused("libs", |name| {
            let own = program.ids().map(|id| &program[id]).filter(|item| item.krate == SOLUTION);
            own.into_iter().any(|item| item.own_tokens().any(|at| item.source().name(at) == name))
        });
        let mut modules = BTreeMap::new();
        for krate in selection.crates(program).into_iter().filter(|&id| id != SOLUTION) {
            let is_reserved =
                |name: &str| name == "gen" || syn::parse_str::<syn::Ident>(name).is_err();
            let is_taken = |name: &str| is_reserved(name) || modules.values().any(|it| it == name);
            modules.insert(krate, unused(&program.project[krate].name, is_taken));
        }
        Self { layout, wrapper, modules }
    }

    /// What follows `crate` in the path of `krate`, such as `::libs::nim`. Empty for the solution.
    pub(super) fn suffix(&self, krate: CrateId) -> String {
        match (self.layout, self.modules.get(&krate)) {
            (Layout::Bundle, Some(module)) => format!("::{}::{module}", self.wrapper),
            (Layout::Snippet, Some(module)) => format!("::{module}"),
            _ => String::new(),
        }
    }

    /// The path of the root of `krate`, from anywhere.
    pub(super) fn path(&self, program: &Program<'_>, krate: CrateId) -> String {
        match (self.layout, &program.project[krate].role) {
            (Layout::Alone(only), _) if only != krate => placeholder(krate),
            (_, Role::Provided(_)) => format!("::{}", program.project[krate].name),
            _ => format!("crate{}", self.suffix(krate)),
        }
    }

    /// The path of a library's exported macro.
    pub(super) fn macro_path(&self, program: &Program<'_>, definition: ItemId) -> String {
        let item = &program[definition];
        let name = item.name_token().map_or("", |at| item.source().get(at));
        format!("{}::{MACROS}::{name}", self.path(program, item.krate))
    }

    /// The name under which a library's exported macro stands at the root of the output.
    pub(super) fn exported(&self, program: &Program<'_>, definition: ItemId) -> String {
        let item = &program[definition];
        let name = item.name().unwrap_or_default();
        self.modules
            .get(&item.krate)
            .map_or(name.to_owned(), |module| format!("__{module}__{name}"))
    }
}

/// `message` of rustc's, with each name that sente made up replaced by the one in the user's code.
pub(crate) fn in_own_names(project: &Project, message: &str) -> String {
    let is_crate = |name: &&str| project.ids().any(|id| project[id].name == *name);
    let own = |word: &str| {
        // The file of a crate that is compiled alone has `lib` before its name.
        if let Some(krate) = placeholder_for(word.strip_prefix("lib").unwrap_or(word)) {
            return project.ids().find(|&id| id == krate).map(|id| project[id].name.clone());
        }
        let (krate, name) = word.strip_prefix("__")?.split_once("__")?;
        Some(krate).filter(is_crate).map(|krate| format!("{krate}::{name}"))
    };
    let is_between = |c: char| !c.is_alphanumeric() && c != '_';
    let mut result = String::new();
    for piece in message.replace(&format!("::{MACROS}::"), "::").split_inclusive(is_between) {
        let word = piece.trim_end_matches(is_between);
        result.extend([own(word).as_deref().unwrap_or(word), &piece[word.len()..]]);
    }
    result
}

/// `name`, with a number after it if that is taken.
fn unused(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut numbered = std::iter::once(name.to_owned()).chain((2..).map(|n| format!("{name}_{n}")));
    numbered.find(|name| !is_taken(name)).expect("there is no end of numbers")
}
